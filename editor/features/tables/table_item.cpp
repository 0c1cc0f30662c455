#include "editor/features/tables/table_item.h"

#include "core/render/qt_types.h"

#include <QCursor>
#include <QQuickItem>
#include <glm/common.hpp>

namespace rw::editor {
namespace {

bool typesText(const QKeyEvent& event)
{
    return !event.text().isEmpty() && event.text().front().isPrint()
           && !event.modifiers().testFlag(Qt::ControlModifier);
}

} // namespace

TableItem::TableItem()
{
    setAcceptedMouseButtons(Qt::LeftButton | Qt::RightButton);
    setAcceptHoverEvents(true);
    setOpaquePainting(true);

    connect(this, &QQuickItem::widthChanged, this, [this] { scrollTo(m_scroll); });
    connect(this, &QQuickItem::heightChanged, this, [this] { scrollTo(m_scroll); });
}

void TableItem::setPage(TablePage* page)
{
    m_page = page;
    connect(page, &TabPage::changed, this, [this] { update(); });
    connect(&page->model, &RegistryModel::changed, this, [this] { scrollTo(m_scroll); });
    connect(&page->model, &RegistryModel::currentChanged, this, &TableItem::followSelection);
}

void TableItem::setColors(ThemeColors* colors)
{
    m_colors = colors;
    connect(colors, &ThemeColors::changed, this, [this] { update(); });
}

bool TableItem::isKey(const char* name, const QKeyEvent& event) const
{
    return m_page->editor().actions.isKeyOf(QString("table.key.") + name, event.key(),
                                            static_cast<int>(event.modifiers().toInt()));
}

int TableItem::gutterWidth() const
{
    return 24 + 7 * static_cast<int>(std::to_string(model().isShown() ? model().table().rows.size() : 0).size());
}

int TableItem::frozenColumns() const
{
    int count = 0;
    while (count < model().size().x && (count == 0 || model().columnAt(count) <= model().keyColumn()))
        ++count;
    while (count > 0 && leftOf(count) > width() / 2)
        --count;
    return count;
}

int TableItem::leftOf(int x) const
{
    int left = gutterWidth();
    for (int before = 0; before < x; ++before)
        left += model().widthOf(before);
    return left;
}

Size TableItem::contentSize() const
{
    return {leftOf(model().size().x) + 12, headerHeight + rowHeight * (model().size().y + 1)};
}

Rect TableItem::rectOf(Point place) const
{
    return {leftOf(place.x) - (place.x < frozenColumns() ? 0 : m_scroll.x),
            headerHeight + place.y * rowHeight - m_scroll.y, model().widthOf(place.x), rowHeight};
}

QRectF TableItem::currentRect() const
{
    return m_page && model().hasCurrent() ? toQt(rectOf(model().current())) : QRectF();
}

QRectF TableItem::shown() const
{
    const Vec whole = m_page ? Vec(contentSize()) : Vec(1);
    return toQt(Box::at(Vec(m_scroll) / whole, Vec(width(), height()) / whole));
}

void TableItem::scrollToShare(double x, double y)
{
    scrollTo(rounded(Vec(x, y) * Vec(contentSize())));
}

void TableItem::scrollTo(Point scroll)
{
    if (!m_page)
        return;
    m_scroll = glm::max(glm::min(scroll, contentSize() - Size(width(), height())), Point(0));
    update();
    emit moved();
}

void TableItem::followSelection()
{
    const Rect selection = model().selection();
    if (selection.empty())
        return scrollTo({});
    const Rect cell = rectOf(model().corner());
    const Rect open = Rect::between({leftOf(frozenColumns()), headerHeight}, Size(width(), height()) - 10);
    Point by = glm::min(glm::max(cell.end() - open.end(), Point(0)), cell.origin() - open.origin());
    // Selecting whole rows or columns is no reason to go to their far ends.
    if (model().corner().x < frozenColumns() || (selection.width > 1 && selection.width == model().size().x))
        by.x = model().current().x == 0 && selection.width == 1 ? -m_scroll.x : 0;
    if (selection.height > 1 && selection.height == model().size().y)
        by.y = 0;
    scrollTo(m_scroll + by);
}

Point TableItem::placeAt(QPointF position) const
{
    const double x = position.x() + (position.x() < leftOf(frozenColumns()) ? 0 : m_scroll.x);
    Point place{
        -1, position.y() < headerHeight ? -1 : static_cast<int>(position.y() + m_scroll.y - headerHeight) / rowHeight};
    for (int left = gutterWidth(); place.x + 1 < model().size().x && left <= x;)
        left += model().widthOf(++place.x);
    return place;
}

std::optional<int> TableItem::borderAt(QPointF position) const
{
    const Point place = placeAt(position - QPointF(4, 0));
    return place.y < 0 && place.x >= 0 && std::abs(rectOf(place).right() - position.x()) <= 4 ? std::optional(place.x)
                                                                                              : std::nullopt;
}

bool TableItem::isCheck(Point place) const
{
    return Rect::at({}, model().size()).contains(place)
           && model().table().columns()[model().columnAt(place.x)].type == "boolean";
}

bool TableItem::event(QEvent* event)
{
    // A letter starts an edit here, whatever command it is elsewhere.
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    if (!key || !hasActiveFocus() || !(typesText(*key) || isKey("edit", *key) || isKey("toggle", *key) || stepOf(*key)))
        return QQuickPaintedItem::event(event);
    event->accept();
    return true;
}

void TableItem::mousePressEvent(QMouseEvent* event)
{
    forceActiveFocus();
    m_resized = borderAt(event->position());
    m_pressed = placeAt(event->position());
    const bool right = event->button() == Qt::RightButton;
    if (m_resized)
        return;
    if (m_pressed.y < 0 && m_pressed.x >= 0 && !right && event->position().x() > rectOf(m_pressed).right() - 24)
        return model().cycleSort(std::exchange(m_pressed, Point(-2)).x);
    if (!right || !model().selection().contains(m_pressed)) {
        const Point last = model().size() - 1;
        const Point start = event->modifiers().testFlag(Qt::ShiftModifier) ? model().current() : m_pressed;
        model().select({m_pressed.x < 0 ? 0 : start.x, m_pressed.y < 0 ? 0 : start.y},
                       {m_pressed.x < 0 ? last.x : m_pressed.x, m_pressed.y < 0 ? last.y : m_pressed.y});
    }
    if (right)
        emit menuWanted();
    else if (isCheck(m_pressed) && event->modifiers() == Qt::NoModifier
             && event->position().x() < rectOf(m_pressed).x + 28)
        model().toggleCurrent();
}

void TableItem::mouseMoveEvent(QMouseEvent* event)
{
    if (m_resized)
        return model().setWidth(*m_resized, static_cast<int>(event->position().x()) - rectOf({*m_resized, 0}).x);
    Point place = placeAt(event->position());
    place.y = place.y < 0 ? m_scroll.y / rowHeight - 1 : place.y;
    if (m_pressed.x > -2 && event->buttons().testFlag(Qt::LeftButton))
        model().select(model().current(), {m_pressed.x < 0 ? model().corner().x : place.x,
                                           m_pressed.y < 0 ? model().corner().y : place.y});
}

void TableItem::mouseDoubleClickEvent(QMouseEvent*)
{
    if (m_pressed == model().current() && model().hasCurrent() && !isCheck(m_pressed))
        emit editWanted(model().currentText(), true);
}

void TableItem::hoverMoveEvent(QHoverEvent* event)
{
    if (m_page)
        setCursor(borderAt(event->position()) ? Qt::SplitHCursor : Qt::ArrowCursor);
}

void TableItem::wheelEvent(QWheelEvent* event)
{
    const QPoint by = event->pixelDelta().isNull()
                          ? event->angleDelta() * 3 * rowHeight / QWheelEvent::DefaultDeltasPerStep
                          : event->pixelDelta();
    scrollTo(m_scroll
             - (event->modifiers().testFlag(Qt::ShiftModifier) ? Point(by.y(), by.x()) : Point(by.x(), by.y())));
}

std::optional<Point> TableItem::stepOf(const QKeyEvent& event) const
{
    const Size whole = model().size();
    const int page = std::max(1, (static_cast<int>(height()) - headerHeight) / rowHeight);
    // Each with its step, and then how far it goes with Ctrl.
    const std::tuple<const char*, Point, Point> steps[] = {{"left", {-1, 0}, {-whole.x, 0}},
                                                           {"right", {1, 0}, {whole.x, 0}},
                                                           {"up", {0, -1}, {0, -whole.y}},
                                                           {"down", {0, 1}, {0, whole.y}},
                                                           {"next", {1, 0}, {}},
                                                           {"previous", {-1, 0}, {}},
                                                           {"pageUp", {0, -page}, {}},
                                                           {"pageDown", {0, page}, {}},
                                                           {"first", {-whole.x, 0}, -whole},
                                                           {"last", {whole.x, 0}, whole}};
    const QKeyEvent plain(event.type(), event.key(), event.modifiers() & ~Qt::ControlModifier);
    for (const auto& [name, step, far] : steps) {
        if (isKey(name, event))
            return step;
        if (far != Point{} && isKey(name, plain))
            return far;
    }
    return std::nullopt;
}

void TableItem::keyPressEvent(QKeyEvent* event)
{
    RegistryModel& table = model();
    const int key = event->key();
    // Keys that the cell editor has no use for come here too, and must not move the cell from under it.
    if (!table.hasCurrent() || !hasActiveFocus())
        return event->ignore();
    if (const std::optional<Point> step = stepOf(*event)) {
        const bool extends = event->modifiers().testFlag(Qt::ShiftModifier) && !isKey("previous", *event);
        if (isKey("next", *event))
            table.step(1, 0);
        else
            table.select(table.current() + (extends ? Point{} : *step),
                         (extends ? table.corner() : table.current()) + *step);
    } else if (isKey("toggle", *event) && isCheck(table.current())) {
        table.toggleCurrent();
    } else if (isKey("edit", *event)) {
        emit editWanted(table.currentText(), true);
    } else if (typesText(*event) || key == Qt::Key_Backspace) {
        emit editWanted(typesText(*event) ? event->text() : "", false);
    } else {
        event->ignore();
    }
}

} // namespace rw::editor
