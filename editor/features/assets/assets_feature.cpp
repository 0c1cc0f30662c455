#include "editor/features/assets/assets_feature.h"

#include "editor/features/assets/asset_files.h"
#include "editor/features/assets/assets_page.h"
#include "editor/features/assets/atlas_page.h"
#include "editor/features/assets/sprite_page.h"
#include "editor/features/assets/tileset_page.h"
#include "importers/linked/linked_game.h"

namespace rw::editor {

void registerAssets(Registrar& add, EditorContext& editor)
{
    editor.document.followUps.emplace_back([](const Project& before, const Project& edited) {
        Result<> allowed;
        before.tilesets.diff(
            edited.tilesets, [&](const std::string&, const Shared<Tileset>* old, const Shared<Tileset>* now) {
                if (allowed && old && now && !(*old)->isCollection() && (*old)->gridSize().x != (*now)->gridSize().x)
                    allowed = checkCanRenumber(before, **old);
            });
        return allowed.map([&edited] { return edited; });
    });
    const Needs need(editor);
    add.actions({Menu::Assets, 0}, {{"assets.browse",
                                     Tr::tr("Asset Browser"),
                                     "image",
                                     {"Ctrl+B"},
                                     [&editor] { editor.tabs.show("assets"); },
                                     need.project},
                                    {"assets.add",
                                     Tr::tr("Add Images, Sounds, Models or JSON…"),
                                     "plus",
                                     {},
                                     [&editor] { chooseAssets(editor); },
                                     need.project}});
    add.actions(
        {Menu::Assets, 20},
        {{"assets.atlas", Tr::tr("Atlas"), "atlas", {}, [&editor] { editor.tabs.show("atlas"); }, need.project}});
    add.destination<FilesLocation>(
        [&editor](const FilesLocation& files) { return files.dropped && addAssets(editor, files.paths); });

    add.tab({.kind = "assets",
             .icon = "image",
             .qml = "AssetsTab.qml",
             .make = [&editor](const std::string&) { return std::make_unique<AssetsPage>(editor); },
             .help = "assets.md"});
    add.tab({.kind = "atlas",
             .icon = "atlas",
             .qml = "AtlasTab.qml",
             .make = [&editor](const std::string&) { return std::make_unique<AtlasTabPage>(editor); },
             .help = "assets.md",
             .editsProject = false});
    add.tab({.kind = "tileset",
             .icon = "tiles",
             .qml = "TilesetTab.qml",
             .make = [&editor](const std::string& name) { return std::make_unique<TilesetPage>(editor, name); },
             .help = "assets.md"});
    add.tab({.kind = "sprite",
             .icon = "sprite",
             .qml = "SpriteTab.qml",
             .make = [&editor](const std::string& name) { return std::make_unique<SpritePage>(editor, name); },
             .help = "assets.md"});

    add.projectSection({70,
                        "Tilesets",
                        Tr::tr("Tilesets"),
                        Tr::tr("tileset"),
                        [&editor] { return artRows(editor, &Project::tilesets, ArtKind::Tileset, "tileset", "tiles"); },
                        {"assets.new.tileset", "assets.add", "assets.browse"}});
    add.projectSection({90,
                        "Sprites",
                        Tr::tr("Sprites"),
                        Tr::tr("sprite"),
                        [&editor] { return artRows(editor, &Project::sprites, ArtKind::Sprite, "sprite", "sprite"); },
                        {"assets.new.sprite", "assets.add", "assets.browse"}});
    add.projectSection({.order = 190,
                        .kind = Tr::tr("asset"),
                        .rows =
                            [&editor] {
                                std::vector<Row> rows;
                                for (const auto& [file, asset] : editor.document.project().assets)
                                    rows.push_back({.look = {.label = toQt(file), .iconName = "image"},
                                                    .click = [&editor, own = file] {
                                                        editor.navigator.reveal(TabLocation{"assets", "", own});
                                                    }});
                                return rows;
                            },
                        .onlyInSearch = true});
}

} // namespace rw::editor
