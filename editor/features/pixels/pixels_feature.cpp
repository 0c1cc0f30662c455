#include "editor/features/pixels/pixels_feature.h"

#include "editor/features/pixels/image_page.h"
#include "editor/features/pixels/pixel_parts.h"

namespace rw::editor {
namespace {

Requirement anImageTab(EditorContext& editor)
{
    return {Tr::tr("Open an image first"), [&editor] { return editor.tabs.pageAs<ImagePage>() != nullptr; }};
}

void addBrushActions(Registrar& add, EditorContext& editor, PixelSession& session)
{
    const Requirement inImage = anImageTab(editor);
    const MenuPlace menu{Menu::Assets, 11, Tr::tr("Draw")};
    // By PixelTool.
    constexpr std::array<const char*, 3> tools[] = {
        {"pencil", "pencil", "B"},       {"eraser", "eraser", "E"},         {"line", "line", "L"},
        {"rectangle", "rectangle", "U"}, {"ellipse", "ellipse", "Shift+U"}, {"fill", "bucket", "G"},
        {"replace", "same", "Shift+R"},  {"picker", "picker", "I"},         {"select", "marquee", "M"}};
    for (int index = 0; index < std::ssize(tools); ++index) {
        const auto tool = static_cast<PixelTool>(index);
        const auto take = [&editor, &session, tool] {
            session.brush.tool = tool;
            editor.tabs.update();
        };
        add.actions(menu, {{QString("pixels.tool.") + tools[index][0],
                            pixelToolTitles()[index],
                            tools[index][1],
                            {tools[index][2]},
                            take,
                            inImage,
                            [&session, tool] { return session.brush.tool == tool; }}});
    }
    const auto option = [&](const char* name, const QString& text, const QString& icon, bool& on) {
        return ActionDefinition{
            QString("pixels.option.") + name, text, icon, {}, [&on] { on = !on; }, inImage, [&on] { return on; }};
    };
    const auto preference = [&](const char* name, const QString& text, const QString& icon, const QString& key,
                                Switch which) {
        return ActionDefinition{QString("pixels.option.") + name,
                                text,
                                icon,
                                {key},
                                [&editor, which] { editor.preferences.toggle(which); },
                                inImage,
                                [&editor, which] { return editor.preferences.isOn(which); }};
    };
    add.actions({Menu::Assets, 12, menu.submenu},
                {option("perfect", Tr::tr("Pixel-Perfect Strokes"), "perfect", session.brush.isPerfect),
                 option("filled", Tr::tr("Fill Shapes"), "filled", session.brush.fillsShapes),
                 option("dither", Tr::tr("Dither with the Second Colour"), "dither", session.dithers),
                 option("mirrorAcross", Tr::tr("Mirror Left and Right"), "mirror-x", session.mirrorsAcross),
                 option("mirrorDown", Tr::tr("Mirror Up and Down"), "mirror-y", session.mirrorsDown),
                 preference("grid", Tr::tr("Show the Tile Grid"), "grid", "Ctrl+'", pixelGridSwitch),
                 preference("onion", Tr::tr("Onion Skin"), "onion", "F3", onionSkinSwitch),
                 {"pixels.swap",
                  Tr::tr("Swap the Two Colours"),
                  "arrows",
                  {"X"},
                  [&session] { session.swapColors(); },
                  inImage},
                 {"pixels.larger",
                  Tr::tr("Larger Brush"),
                  "plus",
                  {"+", "="},
                  [&session] { session.setSize(session.size() + 1); },
                  inImage},
                 {"pixels.smaller",
                  Tr::tr("Smaller Brush"),
                  "minus",
                  {"-"},
                  [&session] { session.setSize(session.size() - 1); },
                  inImage}});
}

void addImageActions(Registrar& add, EditorContext& editor)
{
    const auto page = [&editor] { return editor.tabs.pageAs<ImagePage>(); };
    const Requirement inImage = anImageTab(editor);
    const Requirement selected = inImage && Requirement(Tr::tr("Select some pixels first"), [page] {
                                     return !page()->selection().area().empty();
                                 });
    const auto turning = [&](const char* name, const QString& text, const QString& icon, const QString& key, Turn how) {
        return ActionDefinition{QString("pixels.turn.") + name,
                                text,
                                icon,
                                {key},
                                [page, text, how] {
                                    page()->edit(text, [how](PixelSelection& selection, const Pixels& image) {
                                        return selection.turn(image, how);
                                    });
                                },
                                selected};
    };
    const auto zooming = [page](int steps) {
        return [page, steps] { page()->camera.zoomBy(steps, page()->camera.viewport() / 2.0); };
    };
    const auto escape = [page] {
        if (!page()->cancel())
            page()->select({});
    };
    // While a game is played, the key stops that.
    const Requirement notPlaying(Tr::tr("Stop the game first"), [&editor] { return !editor.viewport.isPlaying(); });
    add.actions({Menu::Assets, 12, Tr::tr("Draw")},
                {turning("across", Tr::tr("Flip Pixels Horizontally"), "flip-x", "Shift+H", Turn::FlipHorizontally),
                 turning("down", Tr::tr("Flip Pixels Vertically"), "flip-y", "Shift+V", Turn::FlipVertically),
                 turning("right", Tr::tr("Turn Pixels Right"), "rotate", "Z", Turn::Clockwise),
                 {.id = "pixels.deselect",
                  .text = Tr::tr("Deselect Pixels"),
                  .keys = {"Esc"},
                  .run = escape,
                  .needs = inImage && notPlaying,
                  .quiet = true},
                 {"pixels.zoomIn", Tr::tr("Zoom In on the Image"), "", {"Ctrl++", "Ctrl+="}, zooming(1), inImage},
                 {"pixels.zoomOut", Tr::tr("Zoom Out of the Image"), "", {"Ctrl+-"}, zooming(-1), inImage},
                 {"pixels.fit",
                  Tr::tr("Fit the Image"),
                  "fit",
                  {"Ctrl+/"},
                  [page] { page()->camera.glideToFit(page()->pixels().area()); },
                  inImage},
                 {"pixels.elsewhere",
                  Tr::tr("Open in Another Editor…"),
                  "",
                  {},
                  [&editor, page] { openInAnotherEditor(editor, page()->name()); },
                  inImage}});
}

} // namespace

void registerPixels(Registrar& add, EditorContext& editor)
{
    auto& session = add.own<PixelSession>(editor);
    add.tab({.kind = "image",
             .icon = "pencil",
             .qml = "ImageTab.qml",
             .make = [&](const std::string& file) { return std::make_unique<ImagePage>(editor, session, file); },
             .help = "drawing.md"});
    add.selectionCommands(makePixelCommands(editor));
    addBrushActions(add, editor, session);
    addImageActions(add, editor);
    addRoomPixelTools(add, editor, session);
    addNewArtActions(add, editor);
    addPaletteActions(add, editor, session);

    const auto isDrawing = [&editor] {
        return editor.tabs.pageAs<ImagePage>()
               || (editor.tabs.showsCanvas() && editor.viewport.tools.current().id.startsWith("pixels."));
    };
    add.panel({.id = "colors",
               .title = Tr::tr("Colours"),
               .icon = "picker",
               .place = palettePlace,
               .qml = "ColorsPanel.qml",
               .backend = &session,
               .actions = {"pixels.palette."},
               .isAvailable = isDrawing,
               .help = "drawing.md"});
    QObject::connect(
        &editor, &EditorContext::refreshed, &session, [&editor, &session, isDrawing, was = false]() mutable {
            if (std::exchange(was, isDrawing()) || !was)
                return;
            if (const Tileset* tileset = editor.tabs.showsCanvas() ? editor.viewport.palette.tileset() : nullptr)
                session.follow(tileset->file);
            editor.docks.show("colors");
        });
}

} // namespace rw::editor
