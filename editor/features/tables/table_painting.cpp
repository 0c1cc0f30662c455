/// The part of TableItem that draws it.

#include "core/edit/asset_edits.h"
#include "core/registry/validation.h"
#include "core/render/qt_types.h"
#include "editor/features/tables/table_item.h"
#include "editor/ui/tr.h"

#include <QPainter>

namespace rw::editor {

void TableItem::paint(QPainter* painter)
{
    if (!m_colors)
        return;
    painter->fillRect(boundingRect(), m_colors->panel);
    painter->fillRect(QRectF(0, 0, width(), headerHeight), m_colors->raised);
    if (!m_page || !model().isShown())
        return;
    const PaintContext context{*painter, *m_colors};
    const Rect rows = cellsUnder({0, m_scroll.y, 1, static_cast<int>(height()) - headerHeight}, {1, rowHeight})
                          .intersected({0, 0, 1, model().size().y});
    const int frozen = leftOf(frozenColumns());
    painter->setFont(m_colors->font);
    painter->setClipRect(QRectF(frozen, 0, width(), height()));
    paintColumns(*painter, frozenColumns(), model().size().x, rows);
    painter->setClipRect(QRectF(0, 0, frozen, height()));
    paintColumns(*painter, 0, frozenColumns(), rows);

    painter->setClipRect(QRectF(0, headerHeight, width(), height()));
    const Rect selection = model().selection();
    for (int y = rows.y; y < rows.bottom(); ++y) {
        const Box box = toBox({0, headerHeight + y * rowHeight - m_scroll.y, gutterWidth(), rowHeight});
        painter->fillRect(toQt(box), m_colors->raised);
        context.drawText(box, QString::number(model().rowAt(y)),
                         y >= selection.y && y < selection.bottom() ? m_colors->text : m_colors->muted);
        if (!m_page->overridesOf(model().rowAt(y)).empty())
            painter->fillRect(QRectF(0, box.y + 1, 3, box.height - 2), m_colors->warning);
    }
    if (m_scroll.x > 0)
        painter->fillRect(QRectF(frozen - 1, 0, 1, height()), m_colors->muted);
    if (model().size().y == 0)
        context.drawText(
            {0, 0, width(), height()},
            model().filter().isEmpty()
                ? Tr::tr("There are no rows yet. Add one from the Data menu, or paste some from a spreadsheet.")
                : Tr::tr("No row fits the filter."),
            m_colors->muted);
}

void TableItem::paintColumns(QPainter& painter, int from, int to, const Rect& rows)
{
    for (int x = from; x < to; ++x) {
        if (const Rect column = rectOf({x, 0}); column.right() < 0 || column.x > width())
            continue;
        for (int y = rows.y; y < rows.bottom(); ++y)
            paintCell(painter, {x, y});
        paintHeading(painter, x);
    }
}

void TableItem::paintHeading(QPainter& painter, int x) const
{
    const PaintContext context{painter, *m_colors};
    const std::size_t index = model().columnAt(x);
    const Column& column = model().table().columns()[index];
    const Box box = toBox({rectOf({x, 0}).x, 0, model().widthOf(x), headerHeight});
    painter.fillRect(toQt(box), m_colors->raised);
    painter.fillRect(QRectF(box.right() - 1, 0, 1, box.height), m_colors->border);
    if (x >= model().selection().x && x < model().selection().right())
        painter.fillRect(QRectF(box.x, box.bottom() - 2, box.width, 2), m_colors->accent);
    QFont strong = m_colors->font;
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    context.drawText({box.x + 8, 3, box.width - 12, 18}, toQt(column.name), m_colors->text, Qt::AlignLeft);
    painter.setFont(m_colors->font);
    const QString facts = (index == model().keyColumn() ? Tr::tr("%1 · %2 · key") : Phrase("%1 · %2"))
                              .with(model().table().frame->cellOf(index), column.type);
    context.drawText({box.x + 8, 19, box.width - 26, 18}, facts, m_colors->muted, Qt::AlignLeft);
    // Beside the name, where that leaves room.
    constexpr int chartWidth = 40;
    if (const Spread* spread = model().spreadOf(index);
        spread && QFontMetrics(strong).horizontalAdvance(toQt(column.name)) + chartWidth + 20 <= box.width)
        spread->draw(context, {box.right() - chartWidth - 6, 6, chartWidth, 12});
    const int sort = model().sortOf(x);
    context.drawText({box.right() - 20, 19, 16, 18},
                     sort == 0  ? "↕"
                     : sort > 0 ? "↑"
                                : "↓",
                     sort == 0 ? m_colors->muted : m_colors->accent);
}

void TableItem::paintCell(QPainter& painter, Point place)
{
    const PaintContext context{painter, *m_colors};
    const Json value = model().cellAt(place);
    const Column& column = model().table().columns()[model().columnAt(place.x)];
    const Box box = toBox(rectOf(place));
    if (model().selection().contains(place))
        painter.fillRect(toQt(box), m_colors->selection);
    painter.fillRect(QRectF(box.x, box.bottom() - 1, box.width, 1), m_colors->border);
    painter.fillRect(QRectF(box.right() - 1, box.y, 1, box.height), m_colors->border);

    const Box chip = Box::at(box.origin() + Vec(8, 6), Vec(14));
    const std::optional<Color> color = Color::parse(value.text());
    const QImage picture = pictureOf(value);
    const bool check = column.type == "boolean";
    if (check || color) {
        painter.fillRect(toQt(chip), color ? toQt(*color) : value.isTrue() ? m_colors->accent : m_colors->panel);
        context.drawFrame(chip,
                          value.isTrue()   ? m_colors->accent
                          : value.isNull() ? m_colors->border
                                           : m_colors->muted,
                          1);
        if (value.isTrue())
            context.drawText(chip, "✓", Qt::white);
    } else if (!picture.isNull()) {
        context.drawFitted(chip.grown(4), picture);
    }
    const double indent = check || color || !picture.isNull() ? 30 : 8;
    const bool isEmpty = value.isString() && value.text().empty();
    const QString meaning = model().meaningAt(place, value);
    QColor faint = m_colors->muted;
    faint.setAlpha(150);
    if (value.kind() != Json::Kind::Boolean || !check)
        context.drawText({box.x + indent, box.y, box.width - indent - 8, box.height},
                         isEmpty             ? "\"\""
                         : meaning.isEmpty() ? shownText(value)
                                             : "→ " + meaning,
                         value.isNull() || isEmpty ? faint : m_colors->text,
                         column.type == "integer" || column.type == "number" ? Qt::AlignRight : Qt::AlignLeft);
    if (std::ranges::count(m_page->overridesOf(model().rowAt(place.y)), column.name, &SpawnOverride::column) > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_colors->warning);
        painter.drawPolygon(QPolygonF{{0, 0}, {9, 0}, {0, 9}}.translated(box.x, box.y));
    }
    if (!faultOfCell(column, value).empty())
        context.drawFrame(box, m_colors->danger, 1);
    if (place == model().current())
        context.drawFrame(box, m_colors->accent, 2);
}

QImage TableItem::pictureOf(const Json& value)
{
    const std::string& text = value.text();
    if (text.starts_with("assets/") && assetTypeOf(text) == "image")
        return m_page->editor().images.image(m_page->editor().document.project().assets, text, {});
    const std::size_t comma = text.starts_with("data:image/") ? text.find(',') : std::string::npos;
    if (comma == std::string::npos)
        return {};
    const std::size_t key = std::hash<std::string>()(text);
    if (!m_pictures.contains(key)) {
        const QByteArray data = QByteArray::fromStdString(text.substr(comma + 1));
        const QByteArray bytes = text.substr(0, comma).ends_with("base64") ? QByteArray::fromBase64(data)
                                                                           : QByteArray::fromPercentEncoding(data);
        const Result<QImage> image = decodeImage(bytes.toStdString());
        m_pictures.insert(key, new QImage(image ? image->scaled(44, 44, Qt::KeepAspectRatio) : QImage()));
    }
    return *m_pictures.object(key);
}

} // namespace rw::editor
