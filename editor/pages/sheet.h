#pragma once

#include "core/geometry/rect.h"

#include <QColor>
#include <QImage>
#include <QString>

#include <functional>
#include <vector>

class QPainter;

namespace rw::editor {

/// What the parts of a sheet are drawn with.
struct Easel {
    QPainter& painter;
    QColor text;
    QColor muted;
    QColor card;
    QColor border;
    QColor accent;
    QColor danger;
    long long milliseconds = 0; ///< For what moves.

    void drawCard(const Box& box, bool selected) const;
    /// On one line, and cut short if need be.
    void drawText(const Box& box, const QString& words, const QColor& color,
                  Qt::Alignment alignment = Qt::AlignCenter) const;
    /// The squares that show where a picture is see-through.
    void drawChecks(const Box& box) const;
    /// As large as fits, but at whole multiples if it is enlarged. Returns where it went.
    Box drawFitted(const Box& box, const QImage& image) const;
    void drawIcon(const Box& box, const QString& name, const QColor& color) const;
    void drawFrame(const Box& box, const QColor& color, double width) const;
};

/// The mouse on a part of a sheet.
struct Touch {
    enum class Phase { Press, Drag };

    Phase phase;
    Vec at;    ///< From the part's top left.
    Vec start; ///< Where the button went down.
    Qt::MouseButton button;
    Qt::KeyboardModifiers modifiers;
};

/// The middle of a page, as parts that are laid out like words: across, and then down. A page makes it afresh
/// whenever anything changes.
class Sheet {
public:
    using Draw = std::function<void(const Easel&, const Box&)>;
    using Use = std::function<void(const Touch&)>;
    /// The mouse is over a part, with no button down, and its wheel has turned by so much.
    using Watch = std::function<void(Vec at, int notches)>;

    struct Part {
        QString name; ///< For tests to find it by.
        Box box;
        Draw draw;
        Use use;
        Watch watch;
    };

    static constexpr double margin = 12;
    static constexpr double gap = 8;

    explicit Sheet(Vec viewport = {}) : m_viewport(viewport) {}

    /// What there is to lay parts out in without scrolling.
    Vec space() const { return m_viewport - 2 * margin; }
    Vec size() const { return m_size + margin; }
    const std::vector<Part>& parts() const { return m_parts; }

    void add(const QString& name, Vec size, Draw draw, Use use = {}, Watch watch = {});
    /// For a part that answers only to the button going down.
    static Use onPress(Use use);
    void addButton(const QString& name, const QString& caption, Vec size, std::function<void()> action);
    void newLine();
    // Each takes a line of its own.
    void heading(const QString& words);
    void note(const QString& words);

    /// Whether it must be drawn again and again.
    bool moves = false;

private:
    Vec m_viewport;
    Vec m_next{margin, margin};
    Vec m_size{};
    std::vector<Part> m_parts;
};

} // namespace rw::editor
