#pragma once

#include "editor/api/editor_context.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/tr.h"
#include <glm/common.hpp>

namespace rw::editor {

/// One tile or frame, enlarged, with things on it that are dragged. A drag is previewed, and is one step of the
/// history.
class PictureEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RowModel* picture READ picture CONSTANT)

public:
    explicit PictureEditor(EditorContext& editor);

    RowModel* picture() { return &m_picture; }
    // These are in the pixels of the view.
    Q_INVOKABLE void setSize(QSizeF size);
    Q_INVOKABLE void press(QPointF point);
    Q_INVOKABLE void moveTo(QPointF point);
    Q_INVOKABLE void release();
    Q_INVOKABLE void cancel();
    Q_INVOKABLE virtual void finish() {}
    Q_INVOKABLE virtual void remove() {}

signals:
    /// Something else is chosen in it.
    void chosen();

protected:
    /// What the project becomes when the mouse has moved so far, in whole pixels of the picture.
    using Drag = std::function<Result<Project>(const Project&, Vec by)>;

    /// With no drag, the press has done all that it does.
    virtual std::pair<QString, Drag> begin(Vec point) = 0;
    /// `draw` is given where the picture goes.
    void show(Size size, std::function<void(const PaintContext&, const Box&)> draw);

    Vec toScreen(Vec point) const;
    bool isNear(Vec point, Vec other) const;
    /// Which of a box's sides a point has hold of: -1, 0 or 1 each way. Inside it is 0, 0, and outside there is
    /// nothing.
    std::optional<Point> gripOn(const Box& box, Vec point) const;
    /// With those sides moved, or with none all of it. It keeps a pixel each way.
    static Box pulled(const Box& box, Point grip, Vec by);
    void drawHandle(const PaintContext& context, Vec point, const QColor& color) const;
    void drawHandles(const PaintContext& context, const Box& box, const QColor& color) const;

    EditorContext& m_editor;
    Vec m_pointer{}; ///< In the picture.

private:
    double zoom() const;

    RowModel m_picture;
    Size m_pictureSize{1, 1};
    Vec m_viewSize{1, 1};
    Vec m_pressed{};
    QString m_step;
    Drag m_drag;
};

} // namespace rw::editor
