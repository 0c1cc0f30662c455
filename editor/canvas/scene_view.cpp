#include "editor/canvas/scene_view.h"

namespace rw::editor {
namespace {

std::optional<Subject> firstSubject(const Project& project)
{
    if (!project.worlds.empty())
        return Subject{Subject::Kind::World, project.worlds.entry(0).first};
    if (!project.sites.empty())
        return Subject{Subject::Kind::Site, project.sites.entry(0).first};
    if (!project.rooms.empty())
        return Subject{Subject::Kind::Room, project.rooms.entry(0).first};
    return std::nullopt;
}

Subject homeOf(const Project& project, const std::string& room)
{
    for (const auto& [name, site] : project.sites) {
        for (const auto& [id, instance] : site->instances) {
            if (instance->room == room)
                return {Subject::Kind::Site, name};
        }
    }
    return {Subject::Kind::Room, room};
}

} // namespace

SceneView::SceneView(Document& document, Camera& camera) : m_document(document), m_camera(camera)
{
    connect(&document, &Document::changed, this, [this](const Project& before) {
        if (!layoutsDiffer(before, m_document.project()))
            return;
        followRename(before);
        layOut();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_subject.reset();
        m_selected.reset();
        layOut();
        m_camera.jumpToFit(m_scene.bounds);
    });
}

void SceneView::followRename(const Project& before)
{
    const Project& project = m_document.project();
    const Room* old = selected() ? before.room(selected()->room) : nullptr;
    if (!old || project.room(old->name))
        return;
    for (const auto& [name, room] : project.rooms) {
        if (room->id != old->id)
            continue;
        const Site* site = project.site(selected()->site);
        if (!site)
            m_subject = Subject{Subject::Kind::Room, name};
        if (!site || !site->instance(m_selected->instance))
            m_selected->instance = name;
        return;
    }
}

void SceneView::layOut()
{
    const Project& project = m_document.project();
    Result<Scene> scene = m_subject ? sceneOf(project, *m_subject) : fail("");
    const bool lost = m_subject && !scene;
    if (!scene) {
        m_subject = firstSubject(project);
        scene = m_subject ? sceneOf(project, *m_subject) : Scene{};
    }
    m_scene = std::move(*scene);
    m_overlaps.clear();
    for (const auto& [a, b] : m_scene.overlaps())
        m_overlaps.push_back(m_scene.rooms[a].bounds.intersected(m_scene.rooms[b].bounds));
    if (lost && !m_camera.visible().overlaps(m_scene.bounds))
        m_camera.jumpToFit(m_scene.bounds);
    emit sceneChanged();
    emit selectionChanged();
}

void SceneView::show(const Subject& subject)
{
    m_selected.reset();
    showInPlace(subject);
    m_camera.jumpToFit(m_scene.bounds);
}

void SceneView::showInPlace(const Subject& subject)
{
    m_subject = subject;
    if (subject.kind == Subject::Kind::Room)
        m_selected = RoomKey{"", subject.name};
    layOut();
}

void SceneView::reveal(const std::string& room)
{
    if (std::ranges::find(m_scene.rooms, room, &SceneRoom::room) == m_scene.rooms.end())
        show(homeOf(m_document.project(), room));
    if (const auto found = std::ranges::find(m_scene.rooms, room, &SceneRoom::room); found != m_scene.rooms.end())
        focusOn(*found);
}

void SceneView::reveal(const Subject& site, const std::string& instance)
{
    const auto isIt = [&](const SceneRoom& room) { return room.site == site.name && room.key.instance == instance; };
    if (std::ranges::none_of(m_scene.rooms, isIt))
        show(site);
    if (const auto found = std::ranges::find_if(m_scene.rooms, isIt); found != m_scene.rooms.end())
        focusOn(*found);
}

void SceneView::focusOn(const SceneRoom& room)
{
    m_camera.glideToFit(room.bounds.grown(m_editing ? 0 : std::min(room.bounds.width, room.bounds.height) / 4));
    select(room.key);
}

const Room* SceneView::selectedRoom() const
{
    return selected() ? m_document.project().room(selected()->room) : nullptr;
}

const Instance* SceneView::selectedInstance() const
{
    const Site* site = selected() ? m_document.project().site(selected()->site) : nullptr;
    return site ? site->instance(selected()->key.instance) : nullptr;
}

void SceneView::select(const std::optional<RoomKey>& key)
{
    if (m_selected == key)
        return;
    m_selected = key;
    emit selectionChanged();
}

void SceneView::setEditing(bool editing)
{
    m_editing = editing;
    emit selectionChanged();
}

const Layer* SceneView::tileLayerOf(const Room& room) const
{
    const Layer* best = nullptr;
    const auto rank = [this](const Layer& layer) {
        return std::tuple(layer.id == m_layer, layer.name == m_layerName, layer.look.visible && !layer.locked,
                          !layer.look.inFront);
    };
    for (const Shared<Layer>& layer : room.layers) {
        if (layer->as<TileLayer>() && (!best || rank(*layer) >= rank(*best)))
            best = layer.get();
    }
    return best;
}

const Layer* SceneView::layer() const
{
    const Room* room = selectedRoom();
    if (!room)
        return nullptr;
    if (const Layer* same = room->layer(m_layer); same && !m_onTerrain)
        return same;
    const Layer* tiles = m_onTerrain || m_document.project().tilesets.empty() ? nullptr : tileLayerOf(*room);
    return tiles ? tiles : &room->terrainLayer();
}

void SceneView::setLayer(Id id)
{
    const Layer* chosen = selectedRoom() ? selectedRoom()->layer(id) : nullptr;
    if (!chosen)
        return;
    m_onTerrain = chosen->as<TerrainLayer>() != nullptr;
    if (!m_onTerrain) {
        m_layer = id;
        m_layerName = chosen->name;
    }
    emit selectionChanged();
}

void SceneView::stepLayer(int steps)
{
    const std::vector<Shared<Layer>>& layers = selectedRoom()->layers;
    const std::ptrdiff_t index = std::ranges::find(layers, layer(), &Shared<Layer>::get) - layers.begin();
    setLayer(layers[std::clamp<std::ptrdiff_t>(index + steps, 0, std::ssize(layers) - 1)]->id);
}

void SceneView::useTileLayer()
{
    if (const Layer* tiles = selectedRoom() ? tileLayerOf(*selectedRoom()) : nullptr)
        setLayer(tiles->id);
}

} // namespace rw::editor
