#pragma once

#include "editor/features/pixels/pixel_selection.h"
#include "editor/features/pixels/pixel_session.h"

namespace rw::editor {

inline constexpr Switch pixelGridSwitch{"pixelGrid", true};
inline constexpr Switch onionSkinSwitch{"onionSkin"};

/// The tab in which an image is drawn on.
class ImagePage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::PixelSession* session READ session CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* preview MEMBER m_preview CONSTANT)
    Q_PROPERTY(QString fault READ fault NOTIFY changed)
    Q_PROPERTY(QString position READ position NOTIFY lookChanged)

public:
    ImagePage(EditorContext& editor, PixelSession& session, std::string file);

    Camera camera{24};

    std::string name() const override { return m_file; }
    QString title() const override;
    QString hint() const override;
    /// A cell of the sheet: "3, 1".
    void reveal(const std::string& part) override;
    void addFields(Form& form) override;
    PixelSession* session() const { return &m_session; }
    /// Why there is nothing to show.
    QString fault() const;
    QString position() const;

    // These are in image_gestures.cpp. A press that is `swapped` is of the right button.
    void press(const PointerEvent& pointer, bool swapped);
    void move(const PointerEvent& pointer);
    void release();
    void leave();
    /// Drops the stroke under way. False if there is none.
    bool cancel();
    Qt::CursorShape cursor() const;

    const PixelSelection& selection() const { return m_selection; }
    void select(const Rect& area);
    /// Makes a step of what `change` does with the selection and the image.
    void edit(const QString& step, const std::function<Pixels(PixelSelection&, const Pixels&)>& change);
    /// As the history has it, without a stroke that is under way.
    Pixels pixels() const;
    /// Where something of this size is pasted.
    Point placeFor(Size size) const;

    /// In image_painting.cpp.
    void paint(const PaintContext& context) const;

signals:
    /// It must be drawn again.
    void lookChanged();

private:
    struct Gesture {
        std::vector<Point> way;
        PixelTool tool;
        Ink ink;
        PixelSelection selectionBefore;
        bool isSwapped = false;
        bool isEven = false;
        bool movesSelection = false;
    };

    std::vector<Row> buttons() override;
    void prepare() override;
    SheetGrid grid() const;
    /// False, after offering a copy, if it is read only.
    bool checkWritable();
    void followGesture();
    Result<Project> drawn();
    CellSet covered(const Pixels& image) const;
    const SpriteSheet* sprite() const;
    /// The first that has this frame, or else one of all the frames of its row.
    Animation animationAt(Point cell) const;
    std::vector<Row> previewRows() const;
    void paintOnionSkin(QPainter& painter, const QImage& image) const;
    void paintGrid(QPainter& painter, const Rect& shown) const;

    PixelSession& m_session;
    std::string m_file;
    Size m_size{};
    Point m_cell{}; ///< That the preview shows.
    std::optional<Point> m_hovered;
    std::optional<Point> m_lastDrawn;
    std::optional<Gesture> m_gesture;
    PixelSelection m_selection;
    RowModel* m_preview = newRows([this] { return previewRows(); });
};

/// Cut, Copy, Paste and their like, for the image tab in front.
std::unique_ptr<SelectionCommands> makePixelCommands(EditorContext& editor);

} // namespace rw::editor
