#include "core/layout/site_layout.h"
#include "editor/canvas/scene_view.h"

/// The part of SceneView that says which rooms, link or portal are being worked on.
namespace rw::editor {

std::vector<const SceneRoom*> SceneView::selection() const
{
    std::vector<const SceneRoom*> rooms;
    for (const RoomKey& key : m_selection) {
        if (const SceneRoom* room = m_scene.find(key))
            rooms.push_back(room);
    }
    return rooms;
}

std::vector<std::string> SceneView::selectedIds() const
{
    std::vector<std::string> ids;
    for (const SceneRoom* room : selection())
        ids.push_back(room->key.instance);
    return ids;
}

bool SceneView::isSelected(const SceneRoom& room) const
{
    return m_selectionSet.contains(room.key);
}

bool SceneView::isCarried(const SceneRoom& room) const
{
    if (!selectedInstance() || room.key.siteInstance != selected()->key.siteInstance)
        return false;
    if (!m_carried)
        m_carried = withDescendants(*m_document.project().site(room.site), selectedIds());
    return m_carried->contains(room.key.instance);
}

void SceneView::select(const std::optional<RoomKey>& key)
{
    selectMany(key ? std::vector{*key} : std::vector<RoomKey>());
}

void SceneView::selectMany(std::vector<RoomKey> keys)
{
    const std::string siteInstance = keys.empty() ? "" : keys.back().siteInstance;
    std::erase_if(keys, [&](const RoomKey& key) { return key.siteInstance != siteInstance; });
    if (m_selection == keys && !m_link && !m_portal)
        return;
    m_selection = std::move(keys);
    m_selectionSet = {m_selection.begin(), m_selection.end()};
    m_carried.reset();
    m_link.reset();
    m_portal.reset();
    emit selectionChanged();
}

const SceneLink* SceneView::selectedLink() const
{
    if (!m_link)
        return nullptr;
    const auto found = std::ranges::find_if(m_scene.links, [this](const SceneLink& link) {
        return std::minmax(m_scene.rooms[link.from].key, m_scene.rooms[link.to].key)
               == std::minmax(m_link->first, m_link->second);
    });
    return found == m_scene.links.end() ? nullptr : &*found;
}

void SceneView::selectLink(const SceneLink& link)
{
    select({});
    m_link = {m_scene.rooms[link.from].key, m_scene.rooms[link.to].key};
    emit selectionChanged();
}

void SceneView::selectPortal(std::size_t row)
{
    select({});
    m_portal = row;
    emit selectionChanged();
}

Rect SceneView::selectionBounds() const
{
    Rect all;
    for (const SceneRoom* room : selection())
        all = all.united(room->bounds);
    return all;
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

void SceneView::setEditing(bool editing)
{
    m_editing = editing;
    if (editing && m_selection.size() > 1)
        select(m_selection.back());
    emit selectionChanged();
}

} // namespace rw::editor
