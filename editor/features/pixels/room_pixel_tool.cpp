#include "core/edit/find_uses.h"
#include "core/render/image_edits.h"
#include "core/render/room_pixels.h"
#include "editor/features/pixels/pixel_parts.h"

namespace rw::editor {
namespace {

/// Draws on the tiles under the mouse, in whichever rooms they are.
class RoomPixelTool : public Tool {
public:
    RoomPixelTool(EditorContext& editor, PixelSession& session, bool erases)
        : Tool(editor.viewport.tools.context()), m_editor(editor), m_session(session), m_erases(erases)
    {
    }

    bool reachesOtherRooms() const override { return true; }

    QString hint() const override
    {
        return (m_session.makesNewTiles ? Tr::tr("Draw: each cell gets a tile of its own  ·  %1")
                                        : Tr::tr("Draw on the tiles, and every use of them changes  ·  %1"))
            .with(Tr::tr("Right-click or Alt picks a colour"));
    }

    void addFields(Form& form) const override
    {
        PixelSession& session = m_session;
        form.heading(m_erases ? Tr::tr("Erase Pixels") : Tr::tr("Draw Pixels"));
        if (!m_erases) {
            QStringList titles = pixelToolTitles().first(static_cast<int>(PixelTool::Picker));
            titles.removeAt(static_cast<int>(PixelTool::Eraser));
            form.pick(Tr::tr("With"), titles, std::max(static_cast<int>(tool()) - 1, 0), [&session](int index) {
                session.brush.tool = static_cast<PixelTool>(index == 0 ? 0 : index + 1);
            });
        }
        form.integer(Tr::tr("Brush size"), session.brush.size, "", [&session](const Project& same, int size) {
            session.setSize(size);
            return Result<Project>(same);
        });
        form.flag(Tr::tr("Pixel-perfect"), session.brush.isPerfect, "", keeping(session.brush.isPerfect));
        form.flag(Tr::tr("Dither"), session.dithers, "", keeping(session.dithers));
        form.flag(Tr::tr("Make new tiles"), session.makesNewTiles, "", keeping(session.makesNewTiles));
    }

    bool pick(const PointerEvent& pointer) override
    {
        if (const std::optional<PixelSource> source = sourceUnder(pointer.scene)) {
            m_session.follow(source->file);
            if (const Result<Pixels> image = pixelsOf(committed(), source->file))
                m_session.pick(image->colors.at(source->pixel));
        }
        return true;
    }

    bool press(const PointerEvent& pointer) override
    {
        if (pointer.modifiers.testFlag(Qt::AltModifier))
            return pick(pointer);
        m_first = sourceUnder(pointer.scene);
        if (m_first && !canBeDrawnOn(m_first->file)) {
            offerPngCopy(m_editor, m_first->file);
            return true;
        }
        if (m_first)
            m_session.follow(m_first->file);
        m_before = m_context.document.resolver();
        drag(pointer);
        return true;
    }

    void drag(const PointerEvent& pointer) override
    {
        const Point at = floored(pointer.scene);
        if (!m_before || (!m_way.empty() && (m_way.back() == at || floods())))
            return;
        m_way.push_back(at);
        if (!m_context.document.preview(drawn(pointer.modifiers.testFlag(Qt::ShiftModifier)))) {
            m_before.reset();
            m_context.document.dropPreview();
        }
    }

    void release() override
    {
        if (m_before && !m_first && m_context.document.project() == committed())
            m_context.messages.refuse(Tr::tr("there is no tile here to draw on; paint one first"));
        else if (m_before)
            m_session.apply(m_erases ? Tr::tr("Erase pixels") : Tr::tr("Draw pixels"),
                            Project(m_context.document.project()), ink());
    }

    void paint(const OverlayPainter& overlay, const std::optional<Vec>& hovered) const override
    {
        if (!hovered)
            return;
        const Point at = floored(*hovered);
        drawBrushOutline(overlay.painter, overlay.camera,
                         PixelBrush{.size = floods() ? 1 : m_session.brush.size}.pixelsAlong({&at, 1}));
    }

private:
    PixelTool tool() const
    {
        const PixelTool chosen = m_session.brush.tool;
        return m_erases || chosen == PixelTool::Eraser || chosen >= PixelTool::Picker ? PixelTool::Pencil : chosen;
    }
    bool floods() const { return tool() >= PixelTool::Fill; }
    Ink ink() const { return m_erases ? Ink() : m_session.ink(); }

    /// The current layer, or in another room the one of its name.
    Id layerIn(const ResolvedRoom& room) const
    {
        const Layer* current = m_context.selection.layer();
        const auto found = std::ranges::find_if(
            room.layers, [current](const ResolvedLayer& each) { return current && each.layer->name == current->name; });
        return found == room.layers.end() ? Id() : found->layer->id;
    }

    std::optional<PixelSource> sourceUnder(Vec point) const
    {
        const SceneRoom* placed = m_context.view.roomAt(point);
        const std::shared_ptr<const ResolvedRoom> room = placed ? m_context.view.resolved(*placed) : nullptr;
        return room ? sourceAt(*room, layerIn(*room), floored(point) - placed->bounds.origin()) : std::nullopt;
    }

    /// Whether its cell is the only use of its tile.
    bool isItsOwn(const PixelSource& source)
    {
        const auto [known, isNew] = m_usedOnce.try_emplace({source.tile.tileset, source.tile.key});
        if (isNew) {
            const std::vector<FoundUse> uses = findUses(committed(), source.tile);
            known->second = uses.size() == 1 && uses[0].count == 1 && uses[0].holder == FoundUse::Holder::Room;
        }
        return known->second;
    }

    Result<Project> drawn(bool even)
    {
        PixelBrush brush = m_session.brush;
        brush.tool = tool();
        const CellSet stroke = floods() ? CellSet::of(m_way) : brush.pixelsAlong(m_way, even);
        const Scene& scene = m_context.view.scene();
        Project project = committed();
        // Two instances of one room share its cells, so the second must see what the first was given.
        Resolver resolver = *m_before;
        for (const SceneRoom* placed : scene.within(stroke.bounds())) {
            const CellSet own = stroke.intersected(CellSet::rectangle(placed->bounds)).moved(-placed->bounds.origin());
            std::shared_ptr<const ResolvedRoom> room =
                m_context.view.isGhosted(*placed) || own.empty() ? nullptr : resolver.room(scene, *placed);
            if (!room)
                continue;
            if (m_session.makesNewTiles) {
                RW_TRY(project, withOwnTiles(project, *room, layerIn(*room), own,
                                             [this](const PixelSource& source) { return isItsOwn(source); }));
                resolver.setProject(project);
                room = resolver.room(scene, *placed);
            }
            RW_TRY(project, floods() ? fillTile(project, *room, layerIn(*room), own.bounds().origin(),
                                                tool() == PixelTool::Fill, ink())
                                     : drawOnTiles(project, *room, layerIn(*room), own, ink()));
        }
        return project;
    }

    EditorContext& m_editor;
    PixelSession& m_session;
    bool m_erases;
    std::optional<Resolver> m_before; ///< While a stroke is being drawn.
    std::optional<PixelSource> m_first;
    std::vector<Point> m_way;
    std::map<std::pair<std::string, TileKey>, bool> m_usedOnce;
};

} // namespace

void addRoomPixelTools(Registrar& add, EditorContext& editor, PixelSession& session)
{
    const auto tool = [&](const QString& id, const QString& title, const QString& icon, const QString& key,
                          bool erases) {
        return ToolDefinition{
            .id = id,
            .title = title,
            .icon = icon,
            .keys = {key},
            .group = ToolGroup::Cells,
            .cursor = Qt::CrossCursor,
            .make = [&editor, &session,
                     erases](const ToolContext&) { return std::make_unique<RoomPixelTool>(editor, session, erases); },
            .help = "drawing.md",
            .worksInPlay = true};
    };
    add.tools({Menu::Room, 35, Tr::tr("Paint")},
              {tool("pixels.room.draw", Tr::tr("Draw Pixels"), "pencil", "Shift+D", false),
               tool("pixels.room.erase", Tr::tr("Erase Pixels"), "erase-pixels", "Shift+E", true)});
    add.toolbarButtons(90, {"pixels.room.draw"}, [&editor] { return editor.viewport.mode() == Mode::Play; });
}

} // namespace rw::editor
