#include "editor/features/terrain/dungeon_page.h"

#include "core/base/text.h"
#include "core/edit/dungeon_edits.h"
#include "core/model/names.h"
#include "core/render/qt_types.h"
#include "editor/ui/paint_context.h"
#include "editor/ui/tr.h"

#include <QPainter>

namespace rw::editor {
namespace {

void drawLandmarks(const PaintContext& context, const Box& box, const Dungeon& dungeon, const Settings& settings)
{
    const double scale = box.width / dungeon.cells.area.width;
    const auto placed = [&](const Rect& cells) {
        return Box::at(box.origin() + Vec(cells.origin()) * scale, Vec(cells.size()) * scale);
    };
    const auto mark = [&](Point cell, const char* className, const QString& text) {
        const Box plate = Box::at(placed(Rect::at(cell, {1, 1})).centre() - 8.0, Vec(16));
        context.painter.setPen(Qt::black);
        context.painter.setBrush(toQt(settings.classNamed(className)->color));
        const double radius = className == std::string_view("door") ? 2 : 8;
        context.painter.drawRoundedRect(toQt(plate), radius, radius);
        context.drawText(plate, text, Qt::black);
    };
    if (!dungeon.temple.empty())
        context.drawFrame(placed(dungeon.temple), context.colors.accent, 2);
    context.painter.setRenderHint(QPainter::Antialiasing);
    mark(dungeon.start, "start", "S");
    mark(dungeon.goal, "goal", "G");
    for (std::size_t index = 0; index < dungeon.keys.size(); ++index) {
        mark(dungeon.keys[index], "key", QString::number(index + 1));
        mark(dungeon.doors[index], "door", QString::number(index + 1));
    }
}

} // namespace

QString DungeonPage::title() const
{
    return m_editor.document.hasProject() ? Tr::tr("New dungeon") : "";
}

QString DungeonPage::hint() const
{
    return Tr::tr("S is the start and G the goal  ·  Each round key opens the square door of its number  ·  The temple "
                  "is outlined");
}

std::vector<Row> DungeonPage::buttons()
{
    return {
        button(Tr::tr("Another Seed"), [this] { ++m_options.seed; }),
        button(
            Tr::tr("Make a Room…"), [this] { make(Subject::Kind::Room); }, dungeon().has_value()),
        button(Tr::tr("Make a Site of Rooms…"), [this] { make(Subject::Kind::Site); }, dungeon() && !m_options.maze)};
}

std::vector<Row> DungeonPage::previewRows()
{
    m_fault = dungeon() ? QString() : Tr::tr("There is no such dungeon: %1").with(dungeon().error().cause);
    if (!dungeon())
        return {};
    const Array2D<Dungeon::Cell>& cells = dungeon()->cells;
    QImage image(reinterpret_cast<const uchar*>(cells.cells.data()), cells.area.width, cells.area.height,
                 cells.area.width, QImage::Format_Indexed8);
    QList<QRgb> colors;
    for (const std::string& type : dungeonTerrain(project()))
        colors.append(type.empty() ? qRgb(20, 21, 26)
                                   : toQt(m_editor.document.resolver().terrainTypes()[type].color).rgb());
    image.setColorTable(colors);
    const auto draw = [settings = project().settings, picture = image.convertToFormat(QImage::Format_RGB32),
                       made = m_made](const PaintContext& context, const Box& box) {
        drawLandmarks(context, context.drawFitted(box, picture), **made, *settings);
    };
    return {{.look = {.label = Tr::tr("Preview")}, .drawing = {draw}}};
}

void DungeonPage::addFields(Form& form)
{
    DungeonOptions& options = m_options;
    const auto slider = [&](const QString& label, int& value, double low, double high) {
        form.slider(label, value, {low, high, 1}, "", [&value](const Project& same, double chosen) {
            return keeping(value)(same, std::clamp(chosen, -1e9, 1e9));
        });
    };
    form.heading(Tr::tr("Dungeon"));
    form.integer(Tr::tr("Seed"), options.seed, "", keeping(options.seed));
    slider(Tr::tr("Columns"), options.size.x, 16, 160);
    slider(Tr::tr("Rows"), options.size.y, 16, 160);
    form.flag(Tr::tr("Plain maze"), options.maze, "", keeping(options.maze));
    form.heading(Tr::tr("Corridors"));
    slider(Tr::tr("Straight runs"), options.bias, 1, 10);
    if (options.maze)
        return;
    slider(Tr::tr("Dead ends"), options.deadEnds, 0, 40);
    form.heading(Tr::tr("Chambers"));
    slider(Tr::tr("Halvings"), options.depth, 2, 8);
    slider(Tr::tr("Smallest side"), options.smallestChamber, 3, 16);
    slider(Tr::tr("Largest side"), options.largestChamber, 3, 24);
    slider(Tr::tr("Margin"), options.margin, 2, 8);
    slider(Tr::tr("Locks"), options.locks, 0, 12);
}

const Result<Dungeon>& DungeonPage::dungeon()
{
    if (std::exchange(m_madeFrom, m_options) != m_options)
        m_made = std::make_shared<const Result<Dungeon>>(makeDungeon(m_options));
    return *m_made;
}

void DungeonPage::make(Subject::Kind kind)
{
    const bool site = kind == Subject::Kind::Site;
    const std::string wanted = m_options.maze ? "maze" : "dungeon";
    const auto add = [&editor = m_editor, kind, site, made = m_made](const std::string& name) {
        IdSource ids = IdSource::random();
        if (!editor.document.apply(
                Tr::tr("Generate %1").with(name),
                (site ? addDungeonSite : addDungeonRoom)(editor.document.committed(), name, **made, ids)))
            return;
        editor.navigator.reveal(Subject{kind, name});
    };
    m_editor.messages.prompt(site ? Tr::tr("New site, named:") : Tr::tr("New room, named:"),
                             toQt(site ? unusedName(wanted, project().sites) : unusedName(wanted, project().rooms)),
                             add);
}

} // namespace rw::editor
