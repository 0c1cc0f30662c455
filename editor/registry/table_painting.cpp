#include "core/edit/asset_edits.h"
#include "core/registry/validation.h"
#include "core/render/qt_types.h"
#include "editor/pages/sheet.h"
#include "editor/registry/table_item.h"

#include <QPainter>

/// The part of TableItem that draws it.
namespace rw::editor {

void TableItem::paint(QPainter* painter)
{
    painter->fillRect(boundingRect(), m_ground);
    painter->fillRect(QRectF(0, 0, width(), headerHeight), m_header);
    if (!m_app || !model().isShown())
        return;
    const Easel easel{*painter, m_text, m_muted, m_ground, m_border, m_accent, m_danger};
    const Rect rows = cellsUnder({0, m_scroll.y, 1, static_cast<int>(height()) - headerHeight}, {1, rowHeight})
                          .intersected({0, 0, 1, model().size().y});
    const int frozen = leftOf(frozenColumns());
    painter->setFont(m_font);
    painter->setClipRect(QRectF(frozen, 0, width(), height()));
    paintColumns(*painter, frozenColumns(), model().size().x, rows);
    painter->setClipRect(QRectF(0, 0, frozen, height()));
    paintColumns(*painter, 0, frozenColumns(), rows);

    painter->setClipRect(QRectF(0, headerHeight, width(), height()));
    const Rect selection = model().selection();
    for (int y = rows.y; y < rows.bottom(); ++y) {
        const Box box = toBox({0, headerHeight + y * rowHeight - m_scroll.y, gutterWidth(), rowHeight});
        painter->fillRect(toQt(box), m_header);
        easel.drawText(box, QString::number(model().rowAt(y)),
                       y >= selection.y && y < selection.bottom() ? m_text : m_muted);
    }
    if (m_scroll.x > 0)
        painter->fillRect(QRectF(frozen - 1, 0, 1, height()), m_muted);
    if (model().size().y == 0)
        easel.drawText({0, 0, width(), height()},
                       model().filter().isEmpty()
                           ? "There are no rows yet. Add one from the Table menu, or paste some from a spreadsheet."
                           : "No row has all of those words.",
                       m_muted);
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
    const Easel easel{painter, m_text, m_muted, m_ground, m_border, m_accent, m_danger};
    const std::size_t index = model().columnAt(x);
    const Column& column = model().table().columns()[index];
    const Box box = toBox({rectOf({x, 0}).x, 0, model().widthOf(x), headerHeight});
    painter.fillRect(toQt(box), m_header);
    painter.fillRect(QRectF(box.right() - 1, 0, 1, box.height), m_border);
    if (x >= model().selection().x && x < model().selection().right())
        painter.fillRect(QRectF(box.x, box.bottom() - 2, box.width, 2), m_accent);
    QFont strong = m_font;
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    easel.drawText({box.x + 8, 3, box.width - 12, 18}, toQt(column.name), m_text, Qt::AlignLeft);
    painter.setFont(m_font);
    easel.drawText({box.x + 8, 19, box.width - 26, 18},
                   toQt(fmt::format("{} · {}{}", model().table().frame->cellOf(index), column.type,
                                    index == model().keyColumn() ? " · key" : "")),
                   m_muted, Qt::AlignLeft);
    const int sort = model().sortOf(x);
    easel.drawText({box.right() - 20, 19, 16, 18},
                   sort == 0  ? "↕"
                   : sort > 0 ? "↑"
                              : "↓",
                   sort == 0 ? m_muted : m_accent);
}

void TableItem::paintCell(QPainter& painter, Point place)
{
    const Easel easel{painter, m_text, m_muted, m_ground, m_border, m_accent, m_danger};
    const Json value = model().cellAt(place);
    const Column& column = model().table().columns()[model().columnAt(place.x)];
    const Box box = toBox(rectOf(place));
    if (model().selection().contains(place))
        painter.fillRect(toQt(box), m_selection);
    painter.fillRect(QRectF(box.x, box.bottom() - 1, box.width, 1), m_border);
    painter.fillRect(QRectF(box.right() - 1, box.y, 1, box.height), m_border);

    const Box chip = Box::at(box.origin() + Vec(8, 6), Vec(14));
    const std::optional<Color> color = Color::parse(value.text());
    const QImage picture = pictureOf(value);
    const bool check = column.type == "boolean";
    if (check || color) {
        painter.fillRect(toQt(chip), color ? toQt(*color) : value.isTrue() ? m_accent : m_ground);
        easel.drawFrame(chip, value.isTrue() ? m_accent : value.isNull() ? m_border : m_muted, 1);
        if (value.isTrue())
            easel.drawText(chip, "✓", Qt::white);
    } else if (!picture.isNull()) {
        easel.drawFitted(chip.grown(4), picture);
    }
    const double indent = check || color || !picture.isNull() ? 30 : 8;
    const bool isEmpty = value.isString() && value.text().empty();
    const QString meaning = model().meaningAt(place, value);
    QColor faint = m_muted;
    faint.setAlpha(150);
    if (value.kind() != Json::Kind::Boolean || !check)
        easel.drawText({box.x + indent, box.y, box.width - indent - 8, box.height},
                       isEmpty             ? "\"\""
                       : meaning.isEmpty() ? shownText(value)
                                           : "→ " + meaning,
                       value.isNull() || isEmpty ? faint : m_text,
                       column.type == "integer" || column.type == "number" ? Qt::AlignRight : Qt::AlignLeft);
    if (!faultOfCell(column, value).empty())
        easel.drawFrame(box, m_danger, 1);
    if (place == model().current())
        easel.drawFrame(box, m_accent, 2);
}

QImage TableItem::pictureOf(const Json& value)
{
    const std::string& text = value.text();
    if (text.starts_with("assets/") && assetTypeOf(text) == "image")
        return m_app->images.image(m_app->document.project().assets, text, {});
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
