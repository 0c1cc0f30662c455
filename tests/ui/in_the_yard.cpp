#include "core/edit/object_edits.h"
#include "core/store/project_folder.h"
#include "tests/support/sample_project.h"
#include "tests/ui/designer.h"

#include <QLatin1Char>
#include <QRegularExpression>

namespace rw::test {

InTheYard::InTheYard()
{
    Project project =
        must(attach(siteOf({{"yard", {12, 8}}, {"shed", {6, 8}}}), keep, "shed", {"yard"}, Linking::TwoWay));
    project = project.with(Tileset{.id = {1}, .name = "art", .file = "assets/art.png", .imageSize = {64, 64}});
    must(createProject(scratch / "game", project));
    scratch.writeSheet("game/assets/art.png", 4, 4);
    context().navigator.reveal(editor::FilesLocation{{scratch / "game"}});
    settle();
    click(cell(6, 6));
    press("B");
}

QString InTheYard::rows(const std::string& layer, const std::string& room) const
{
    const Room& owner = *context().document.project().room(room);
    const Layer& read = layerNamed(owner, layer);
    QString text;
    for (int index = 0; index < owner.size.x * owner.size.y; ++index) {
        const Point at{index % owner.size.x, index / owner.size.x};
        if (const auto* tiles = read.as<TileLayer>()) {
            const TileCell tile = tiles->cells.at(at);
            text += tile == TileCell{} ? "." : QString::number(tile.row * 4 + tile.column, 16);
        } else {
            text += QLatin1Char(owner.terrain().at(at).empty() ? '.' : owner.terrain().at(at).front());
        }
        text += at.x + 1 == owner.size.x ? "/" : "";
    }
    return text.replace(QRegularExpression("\\.+/"), "/").remove(QRegularExpression("/+$"));
}

std::vector<Object> InTheYard::objects(const std::string& room) const
{
    std::vector<Object> all;
    forEachObject(*context().document.project().room(room),
                  [&](const Layer&, const Object& object) { all.push_back(object); });
    return all;
}

} // namespace rw::test
