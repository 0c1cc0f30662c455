#include "editor/pages/art_page.h"

#include "editor/actions/renaming.h"
#include "editor/session/words.h"
#include "editor/shell/workspace.h"
#include "editor/tools/cell_tool.h"

#include <glm/common.hpp>

namespace rw::editor {

void addArtHeading(Form& form, Workspace& app, ArtKind kind, const std::string& name)
{
    form.heading(capitalised(toQt(artWords.of(kind))));
    form.addIcon("trash", [&app, kind, name] { deleteAfterAsking(app, kind, name); });
    form.text("Name", name, "Rename " + name, [kind, name](const Project& project, const std::string& newName) {
        return renameArt(project, kind, name, newName);
    });
    form.uses(usesOfArt(app.document.project(), kind, name));
}

void addCutImage(Sheet& sheet, const CutImage& cut)
{
    if (cut.image.isNull())
        return sheet.note(
            "Its image is missing or damaged. Choose another in the inspector, or relink it in the asset browser.");
    const Size natural(cut.image.width(), cut.image.height());
    const Size step = cut.cellSize + cut.spacing;
    const Size cells = glm::max((natural - cut.margin + cut.spacing) / step, Size(0));
    const double zoom = std::clamp(std::floor(sheet.space().x / natural.x), 1.0,
                                   std::max(1.0, std::floor(56.0 / std::max(step.x, step.y))));
    const auto draw = [cut, chosen = cut.chosen, step, cells, zoom](const Easel& easel, const Box& box) {
        const auto boxOf = [&](Point cell) {
            return Box::at(box.origin() + Vec(cut.margin + cell * step) * zoom, Vec(cut.cellSize) * zoom);
        };
        easel.drawChecks(box);
        easel.painter.drawImage(toQt(box), cut.image);
        const Box all = boxOf({}).united(boxOf(cells - 1));
        const QColor line(128, 128, 128, 90);
        for (int index = 0; index <= std::max(cells.x, cells.y) && std::min(step.x, step.y) * zoom >= 8; ++index) {
            const Vec at = boxOf({index, index}).origin();
            if (index <= cells.x)
                easel.painter.fillRect(QRectF(at.x, all.y, 1, all.height), line);
            if (index <= cells.y)
                easel.painter.fillRect(QRectF(all.x, at.y, all.width, 1), line);
        }
        cut.mark(easel, boxOf);
        for (const Point cell : chosen) {
            easel.drawFrame(boxOf(cell), Qt::white, 3);
            easel.drawFrame(boxOf(cell), easel.accent, 2);
        }
    };
    const auto use = [&chosen = cut.chosen, before = cut.chosen, margin = cut.margin, step, cells,
                      zoom](const Touch& touch) {
        const auto cellAt = [&](Vec point) { return floorDiv(floored(point / zoom) - margin, step); };
        const Rect area = cellsBetween(cellAt(touch.start), cellAt(touch.at)).intersected(Rect::at({}, cells));
        chosen = touch.modifiers.testFlag(Qt::ControlModifier) || touch.modifiers.testFlag(Qt::ShiftModifier)
                     ? before
                     : std::vector<Point>();
        CellSet::rectangle(area).forEach([&](Point cell) { chosen.push_back(cell); });
    };
    sheet.add("image", Vec(natural) * zoom, draw, use);
}

} // namespace rw::editor
