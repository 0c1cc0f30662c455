#include "core/base/text.h"
#include "core/edit/dungeon_edits.h"
#include "core/model/names.h"
#include "core/render/qt_types.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/shell/workspace.h"

#include <QPainter>

namespace rw::editor {
namespace {

void drawLandmarks(const Easel& easel, const Box& box, const Dungeon& dungeon, const Settings& settings)
{
    const double scale = box.width / dungeon.cells.area.width;
    const auto placed = [&](const Rect& cells) {
        return Box::at(box.origin() + Vec(cells.origin()) * scale, Vec(cells.size()) * scale);
    };
    const auto mark = [&](Point cell, const char* className, const QString& text) {
        const Box plate = Box::at(placed(Rect::at(cell, {1, 1})).centre() - 8.0, Vec(16));
        easel.painter.setPen(Qt::black);
        easel.painter.setBrush(toQt(settings.classNamed(className)->color));
        const double radius = className == std::string_view("door") ? 2 : 8;
        easel.painter.drawRoundedRect(toQt(plate), radius, radius);
        easel.drawText(plate, text, Qt::black);
    };
    if (!dungeon.temple.empty())
        easel.drawFrame(placed(dungeon.temple), easel.accent, 2);
    easel.painter.setRenderHint(QPainter::Antialiasing);
    mark(dungeon.start, "start", "S");
    mark(dungeon.goal, "goal", "G");
    for (std::size_t index = 0; index < dungeon.keys.size(); ++index) {
        mark(dungeon.keys[index], "key", QString::number(index + 1));
        mark(dungeon.doors[index], "door", QString::number(index + 1));
    }
}

class DungeonPage : public Page {
public:
    using Page::Page;

    std::string key() const override { return "dungeon"; }
    QString title() const override { return "New dungeon"; }
    bool editsProject() const override { return false; }
    QString icon() const override { return "dungeon"; }
    QString hint() const override
    {
        return "S is the start and G the goal  ·  Each round key opens the square door of its number  ·  The temple is "
               "outlined";
    }

    std::vector<Row> buttons() override
    {
        return {button("Another Seed", [this] { ++m_options.seed; }),
                button(
                    "Make a Room…", [this] { make(Subject::Kind::Room); }, dungeon().has_value()),
                button("Make a Site of Rooms…", [this] { make(Subject::Kind::Site); }, dungeon() && !m_options.maze)};
    }

    void layOut(Sheet& sheet) override
    {
        if (!dungeon())
            return sheet.note(toQt("There is no such dungeon: " + dungeon().error().cause));
        const Array2D<Dungeon::Cell>& cells = dungeon()->cells;
        QImage image(reinterpret_cast<const uchar*>(cells.cells.data()), cells.area.width, cells.area.height,
                     cells.area.width, QImage::Format_Indexed8);
        QList<QRgb> colors;
        for (const std::string& type : dungeonTerrain(project()))
            colors.append(type.empty() ? qRgb(20, 21, 26)
                                       : toQt(m_app.document.resolver().terrainTypes()[type].color).rgb());
        image.setColorTable(colors);
        sheet.add("preview", sheet.space(),
                  [this, picture = image.convertToFormat(QImage::Format_RGB32), made = m_made](const Easel& easel,
                                                                                               const Box& box) {
                      drawLandmarks(easel, easel.drawFitted(box, picture), **made, *project().settings);
                  });
    }

    void addFields(Form& form) override
    {
        DungeonOptions& options = m_options;
        const auto slider = [&](const char* label, int& value, double low, double high) {
            form.slider(label, value, {low, high, 1}, "", [&value](const Project& same, double chosen) {
                return keeping(value)(same, std::clamp(chosen, -1e9, 1e9));
            });
        };
        form.heading("Dungeon");
        form.integer("Seed", options.seed, "", keeping(options.seed));
        slider("Columns", options.size.x, 16, 160);
        slider("Rows", options.size.y, 16, 160);
        form.flag("Plain maze", options.maze, "", keeping(options.maze));
        form.heading("Corridors");
        slider("Straight runs", options.bias, 1, 10);
        if (options.maze)
            return;
        slider("Dead ends", options.deadEnds, 0, 40);
        form.heading("Chambers");
        slider("Halvings", options.depth, 2, 8);
        slider("Smallest side", options.smallestChamber, 3, 16);
        slider("Largest side", options.largestChamber, 3, 24);
        slider("Margin", options.margin, 2, 8);
        slider("Locks", options.locks, 0, 12);
    }

private:
    const Result<Dungeon>& dungeon()
    {
        if (std::exchange(m_madeFrom, m_options) != m_options)
            m_made = std::make_shared<const Result<Dungeon>>(makeDungeon(m_options));
        return *m_made;
    }

    void make(Subject::Kind kind)
    {
        const bool site = kind == Subject::Kind::Site;
        const std::string wanted = m_options.maze ? "maze" : "dungeon";
        const auto add = [&app = m_app, kind, site, made = m_made](const std::string& name) {
            IdSource ids = IdSource::random();
            if (!app.document.apply("Generate " + name, (site ? addDungeonSite : addDungeonRoom)(
                                                            app.document.committed(), name, **made, ids)))
                return;
            app.tabs.showCanvas();
            app.view.show({kind, name});
        };
        m_app.messages.prompt(site ? "New site, named:" : "New room, named:",
                              toQt(site ? unusedName(wanted, project().sites) : unusedName(wanted, project().rooms)),
                              add);
    }

    DungeonOptions m_options;
    std::optional<DungeonOptions> m_madeFrom;
    std::shared_ptr<const Result<Dungeon>> m_made;
};

} // namespace

std::shared_ptr<Page> makeDungeonPage(Workspace& app)
{
    return std::make_shared<DungeonPage>(app);
}

} // namespace rw::editor
