#include "core/edit/layer_edits.h"
#include "core/render/qt_types.h"
#include "core/render/sheet_edits.h"
#include "editor/features/assets/tileset_page.h"
#include "importers/linked/linked_game.h"

namespace rw::editor {

void TilesetPage::draw()
{
    const TileKey key = chosen().empty() ? TileKey{} : chosen().front();
    if (const std::optional<TilePicture> picture = m_art.thing().pictureOf(key))
        m_editor.navigator.reveal(
            TabLocation{"image", picture->file, chosen().empty() ? "" : fmt::format("{}, {}", key.column, key.row)});
}

std::vector<Row> TilesetPage::sheetButtons()
{
    const auto duplicate = [this] {
        const Result<AddedTiles> added = duplicateTile(project(), m_art.thing().name, m_picker.cells.front());
        if (apply(Tr::tr("Duplicate a tile"), added.map([](const AddedTiles& each) { return each.project; })))
            m_picker.cells = {added->first};
    };
    const std::function<void(Point)> move = [this](Point by) {
        if (!apply(
                Tr::tr("Move tiles"),
                checkCanRenumber(m_editor.document.home() ? m_editor.document.home()->saved : project(), m_art.thing())
                    .and_then([&] { return moveTiles(project(), m_art.thing().name, m_picker.cells, by); })))
            return;
        for (Point& cell : m_picker.cells)
            cell += by;
    };
    Row rearrange = button(Tr::tr("Rearrange"), [this, move] { m_picker.mover = m_picker.mover ? nullptr : move; });
    rearrange.look.selected = m_picker.mover != nullptr;
    return {button(Tr::tr("Duplicate"), duplicate, m_picker.cells.size() == 1), rearrange,
            button(Tr::tr("Make an Auto-Tile Set…"), [this] { askForAutoTileSet(); })};
}

void TilesetPage::askForAutoTileSet()
{
    QStringList types;
    for (const TerrainType& type : m_editor.document.resolver().terrainTypes().all())
        types.append(toQt(type.key));
    const std::string room = m_editor.selection.room()     ? m_editor.selection.room()->name
                             : project().rooms.size() == 1 ? project().rooms.entry(0).first
                                                           : "";
    std::vector<Prompt::Field> fields{{"choice:Terrain", Tr::tr("Terrain"), Prompt::Field::Kind::Choice, {}, types}};
    if (!room.empty())
        fields.push_back({"layerOption", Tr::tr("Give '%1' a layer with these rules").with(room),
                          Prompt::Field::Kind::Check, "true"});
    const auto accept = [&editor = m_editor, tileset = m_art.thing().name, pieces = m_picker.cells, types,
                         room](const QStringList& answers) {
        IdSource ids = IdSource::random();
        const std::string rules = unusedArtName(editor.document.committed(), ArtKind::RuleSet, tileset);
        const Result<AddedTiles> added = addAutoTileSet(editor.document.committed(), tileset, pieces,
                                                        types.value(answers[0].toInt()).toStdString(), ids);
        const bool addsLayer = answers.value(1) == "true";
        const auto attach = [&](const AddedTiles& each) {
            return addsLayer ? addLayer(each.project, room,
                                        {.id = ids.next(), .name = rules, .content = TileLayer{.rules = rules}})
                             : each.project;
        };
        if (editor.document.apply(Tr::tr("Make an auto-tile set"), added.and_then(attach)))
            editor.messages.inform(
                (addsLayer
                     ? Tr::tr("Added 47 tiles under the others. Paint the terrain, and the layer '%1' draws it")
                     : Tr::tr("Added 47 tiles under the others. Give the rule set '%1' to a tile layer, under Rules"))
                    .with(rules));
    };
    m_editor.messages.prompt(
        {Tr::tr("Make an auto-tile set"),
         Tr::tr("All 47 tiles are put together from five that you have drawn, chosen in this order: an island, an "
                "upright strip, a strip across, four inner corners, and the middle."),
         Tr::tr("Make"), std::move(fields), accept, [count = m_picker.cells.size()](const QStringList&) {
             return count == 5 ? "" : Tr::tr("Choose those five tiles first.");
         }});
}

} // namespace rw::editor
