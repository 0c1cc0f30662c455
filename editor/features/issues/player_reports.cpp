#include "core/issues/player_reports.h"

#include "core/base/text.h"
#include "core/render/qt_types.h"
#include "core/store/project_folder.h"
#include "core/store/report_file.h"
#include "editor/api/registrar.h"
#include "editor/document/paths.h"
#include "editor/features/issues/issue_parts.h"
#include "editor/ui/tr.h"
#include "editor/viewport/layer_grid.h"
#include "exporters/web/web_export.h"
#include <glm/common.hpp>

namespace rw::editor {
namespace {

constexpr Switch heatMapSwitch{"view/heatMap", true};

/// The reports that have been dropped since the project was opened.
struct Reports {
    std::vector<Report> all;
    std::set<Id> counted;
    HeatMap heat;
};

/// A browser may have put a number before the last dot.
bool isReportName(const Path& file)
{
    const std::string name = foldCase(file.filename().string());
    return name.ends_with(".json") && name.find(".report") != std::string::npos;
}

/// Alone, a report is filed and opened. Of many, those with a note are filed, and all are on the heat map.
void takeIn(EditorContext& editor, IssueBoard& board, Reports& reports,
            const std::vector<std::pair<Report, Issue>>& read, const Warnings& refused)
{
    int number = 0;
    std::size_t filed = 0;
    std::size_t changed = 0;
    for (const auto& [report, issue] : read) {
        if (reports.counted.insert(issue.id).second)
            reports.all.push_back(report);
        changed += std::ranges::count(issue.labels, "game-changed");
        if (read.size() > 1 && trimmed(report.note).empty())
            continue;
        number = 0;
        std::ignore = board.tracker()->read([&, id = issue.id](const Tracker::Session& session) {
            number = session.numberOf(id);
            return Result<>();
        });
        filed += number == 0 ? 1 : 0;
        number = number == 0 ? board.file(issue) : number;
    }
    reports.heat = HeatMap::of(reports.all);
    editor.docks.show("issues");
    if (read.size() == 1 && number != 0)
        openIssue(editor, board, number);
    else
        editor.tabs.showCanvas();
    editor.preferences.set(heatMapSwitch, reports.heat.players > 1);
    const QString done =
        read.size() > 1 ? Tr::tr("%1 on the heat map; %2 filed from their notes")
                              .with(countOf(read.size(), "report"), countOf(filed, "issue"))
                        : (filed > 0 ? Tr::tr("Filed as issue %1") : Tr::tr("This is issue %1 already")).with(number);
    editor.messages.inform(
        changed == 0 ? done
                     : Tr::tr("%1. The game has changed since %2 played")
                           .with(done, read.size() == 1 ? Tr::tr("it was") : Tr::tr("%1 of them were").with(changed)),
        {Tr::tr("Players' reports"), refused});
    editor.refresh();
}

void readReports(EditorContext& editor, IssueBoard& board, Reports& reports, std::vector<Path> files)
{
    constexpr std::size_t mostAtOnce = 2000;
    if (!board.tracker() || files.size() > mostAtOnce)
        return editor.messages.refuse(board.tracker() ? Tr::tr("take in at most %1 reports at a time").with(mostAtOnce)
                                                      : Tr::tr("open the game's project, and save it, first"));
    editor.task.start(
        Tr::tr("Reading players' reports"), Task::Cancel::Allowed,
        [&, files = std::move(files), project = editor.document.committed()]() -> Task::Finish {
            constexpr std::uintmax_t mostBytes = 256 << 20;
            const std::string version = gameVersionOf(project).value_or("");
            std::vector<std::pair<Report, Issue>> read;
            Warnings refused;
            for (std::uintmax_t bytes = 0; const Path& file : files) {
                std::error_code ignored;
                if (!editor.task.report(shownPath(file.filename())))
                    return [] {};
                const Result<Report> report =
                    bytes <= mostBytes
                        ? readReportFile(file).and_then([&](Report own) {
                              return inFile(file.string(), reportFor(project, version, std::move(own)));
                          })
                        : inFile<Report>(file.string(),
                                         fail("those before it came to {} MB; take it in by itself", mostBytes >> 20));
                if (!report) {
                    refused.push_back(report.error());
                    continue;
                }
                bytes += std::filesystem::file_size(file, ignored);
                read.emplace_back(*report, issueOfReport(project, version, *report));
            }
            return [&, read = std::move(read), refused = std::move(refused)] {
                if (read.empty())
                    editor.messages.alert(Tr::tr("No report was read"),
                                          refused.empty() ? Error{Tr::tr("there is none there").toStdString()}
                                                          : refused.front());
                else if (board.tracker())
                    takeIn(editor, board, reports, read, refused);
            };
        });
}

void drawCounts(const OverlayPainter& overlay, const HeatMap& heat, const LayerGrid& grid, Point cell,
                const HeatMap::Counts& counts, bool marks)
{
    if (const double share = static_cast<double>(counts.walked) / std::max(heat.most.walked, 1); !marks)
        return overlay.fillShape(grid.relief.outlineOf(cell), grid.origin,
                                 QColor::fromHsvF(static_cast<float>(std::fmod(0.75 + 0.4 * share, 1)), 0.85F, 1),
                                 counts.walked > 0 ? 0.35 + 0.4 * share : 0);
    const QPointF middle = toQt(overlay.camera.toScreen(grid.centreOf(cell)));
    const auto mark = [&](int count, int most, const QColor& color, bool isRing) {
        const double radius = 4 + 7 * std::sqrt(static_cast<double>(count) / most) + (isRing ? 3 : 0);
        overlay.painter.setBrush(isRing ? QBrush() : QBrush(color));
        for (const QPen& pen : {QPen(Qt::black, isRing ? 5 : 2), QPen(color, isRing ? 3 : 0)}) {
            overlay.painter.setPen(pen);
            overlay.painter.drawEllipse(middle, radius, radius);
        }
        overlay.painter.setPen(Qt::white);
        overlay.painter.drawText(QRectF(middle - QPointF(20, 10), QSizeF(40, 20)), Qt::AlignCenter,
                                 count > 1 && (!isRing || counts.died <= 1) ? QString::number(count) : "");
    };
    if (counts.died > 0)
        mark(counts.died, heat.most.died, overlay.colors.danger, false);
    if (counts.gaveUp > 0)
        mark(counts.gaveUp, heat.most.gaveUp, Qt::white, true);
}

void drawHeatMap(const OverlayPainter& overlay, const EditorContext& editor, const HeatMap& heat)
{
    if (heat.players == 0 || editor.viewport.mode() == Mode::Play)
        return;
    // A site may be looked at by itself, though it was played as part of a world.
    std::multimap<std::string, const std::pair<const VisitedRoom, HeatMap::Cells>*> byRoom;
    for (const auto& entry : heat.rooms)
        byRoom.emplace(entry.first.room, &entry);
    const auto isSame = [](const std::string& one, const std::string& other) {
        return one.empty() || other.empty() || one == other;
    };
    overlay.fill(overlay.area, Qt::black, 0.55);
    for (const bool marks : {false, true}) {
        overlay.painter.setRenderHint(QPainter::Antialiasing, marks);
        for (const SceneRoom* placed : editor.view.scene().within(overlay.area)) {
            const Room* room = editor.document.project().room(placed->room);
            for (auto [found, end] = byRoom.equal_range(placed->room); room && found != end; ++found) {
                const auto& [visited, cells] = *found->second;
                if (!isSame(visited.siteInstance, placed->key.siteInstance)
                    || !(placed->site.empty() || isSame(visited.instance, placed->key.instance)))
                    continue;
                for (const LayerGrid grid = gridOf(*placed, *room); const auto& [cell, counts] : cells) {
                    const Point own = glm::clamp(Point(cell.first, cell.second), Point(0), room->size - 1);
                    if (toBox(overlay.area).contains(grid.centreOf(own)))
                        drawCounts(overlay, heat, grid, own, counts, marks);
                }
            }
        }
    }
    overlay.painter.setRenderHint(QPainter::Antialiasing, false);
    const QString legend[] = {Tr::tr("%1, of whom %2 won").with(countOf(heat.players, "player"), heat.winners),
                              Tr::tr("Walked: purple few, yellow most"), Tr::tr("Dot: died  ·  Ring: gave up")};
    for (double top = overlay.camera.viewport().y - 72; const QString& line : legend)
        overlay.label({8, std::exchange(top, top + 22)}, line, overlay.colors.label);
}

} // namespace

void addPlayerReports(Registrar& add, EditorContext& editor, IssueBoard& board)
{
    auto& reports = add.own<Reports>();
    QObject::connect(&editor.document, &Document::replaced, &board, [&reports] { reports = {}; });
    const auto reportsAmong = [](const std::vector<Path>& paths) {
        std::vector<Path> files = withFoldersListed(paths, {"json"});
        std::erase_if(files, std::not_fn(isReportName));
        return files;
    };
    add.destination<FilesLocation>([&, reportsAmong](const FilesLocation& location) {
        const bool mayBe = location.dropped && editor.document.hasProject() && !isProjectFolder(location.paths.front());
        const std::vector<Path> files = mayBe ? reportsAmong(location.paths) : std::vector<Path>();
        if (!files.empty())
            readReports(editor, board, reports, files);
        return !files.empty();
    });
    const auto choose = [&] {
        editor.messages.chooseFiles({Tr::tr("Take in players' reports"),
                                     FileRequest::Mode::FilesOrFolder,
                                     Tr::tr("Reports"),
                                     {"json"},
                                     [&](const std::vector<Path>& paths) {
                                         readReports(editor, board, reports, withFoldersListed(paths, {"json"}));
                                     }});
    };
    add.actions({Menu::Play, 70},
                {{"issues.reports", Tr::tr("Take In Players' Reports…"), "import", {}, choose, Needs(editor).project}});
    add.overlay({.id = "heat",
                 .order = 125,
                 .kind = Overlay::Kind::Live,
                 .paint = [&](const OverlayPainter& overlay) { drawHeatMap(overlay, editor, reports.heat); }},
                Toggle{{Menu::Play, 71}, "issues.heatMap", Tr::tr("Show Where Players Went"), "", {}, heatMapSwitch});
}

} // namespace rw::editor
