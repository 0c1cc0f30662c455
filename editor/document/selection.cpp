#include "editor/document/selection.h"

#include "core/layout/site_layout.h"
#include "editor/document/document.h"

namespace rw::editor {

Selection::Selection(const Document& document, SceneView& view) : m_document(document), m_view(view)
{
    connect(&view, &SceneView::laidOut, this, &Selection::followScene);
    connect(&view, &SceneView::depthChanged, this, &Selection::followDepth);
    connect(&view, &SceneView::aboutToShow, this, [this] { select({}); });
    connect(&view, &SceneView::subjectShown, this, [this] {
        if (m_view.subject() && m_view.subject()->kind == Subject::Kind::Room)
            select(RoomKey{"", m_view.subject()->name});
        announce();
    });
    connect(&document, &Document::replaced, this, [this] {
        m_kind = m_paintedKind = std::nullopt;
        selectItem({});
    });
}

Selection::Kind Selection::kind() const
{
    if (m_item)
        return Kind::Item;
    if (isEditing())
        return objects().empty() ? Kind::Layer : Kind::Objects;
    if (placed())
        return m_rooms.size() > 1 ? Kind::Rooms : Kind::Room;
    return link() ? Kind::Link : m_portal ? Kind::Portal : Kind::Nothing;
}

void Selection::announce()
{
    selectItem({});
    followRoom();
    emit changed();
}

void Selection::selectItem(const std::optional<Item>& item)
{
    if (std::exchange(m_item, item) != item)
        emit itemChanged();
}

void Selection::followScene(const Scene& before)
{
    if (m_portal && m_portalCount != m_document.project().portals().size())
        m_portal.reset();
    m_carried.reset();
    // Whatever was renamed, the room is the newcomer in the same place.
    if (const SceneRoom* old = m_rooms.empty() || placed() ? nullptr : before.find(m_rooms.back())) {
        for (const SceneRoom* each : m_view.scene().within(old->bounds)) {
            if (each->bounds == old->bounds && each->depth == old->depth && !before.find(each->key)) {
                m_rooms = {each->key};
                m_roomSet = {each->key};
            }
        }
    }
    // A room that has been sent to another depth takes the view along.
    if (placed() && m_view.isGhosted(*placed()))
        m_view.setDepth(placed()->depth);
}

void Selection::followDepth()
{
    std::vector<RoomKey> kept;
    for (const SceneRoom* each : rooms()) {
        if (!m_view.isGhosted(*each))
            kept.push_back(each->key);
    }
    selectMany(std::move(kept));
    announce();
}

std::vector<const SceneRoom*> Selection::rooms() const
{
    std::vector<const SceneRoom*> found;
    for (const RoomKey& key : m_rooms) {
        if (const SceneRoom* room = m_view.scene().find(key))
            found.push_back(room);
    }
    return found;
}

std::vector<std::string> Selection::instanceIds() const
{
    std::vector<std::string> ids;
    for (const SceneRoom* room : rooms())
        ids.push_back(room->key.instance);
    return ids;
}

bool Selection::isCarried(const SceneRoom& room) const
{
    if (!instance() || room.key.siteInstance != placed()->key.siteInstance)
        return false;
    if (!m_carried)
        m_carried = withDescendants(*m_document.project().site(room.site), instanceIds());
    return m_carried->contains(room.key.instance);
}

void Selection::select(const std::optional<RoomKey>& key)
{
    selectMany(key ? std::vector{*key} : std::vector<RoomKey>());
}

void Selection::selectMany(std::vector<RoomKey> keys)
{
    const std::string siteInstance = keys.empty() ? "" : keys.back().siteInstance;
    std::erase_if(keys, [&](const RoomKey& key) { return key.siteInstance != siteInstance; });
    if (m_rooms == keys && !m_link && !m_portal)
        return;
    m_rooms = std::move(keys);
    m_roomSet = {m_rooms.begin(), m_rooms.end()};
    m_carried.reset();
    m_link.reset();
    m_portal.reset();
    announce();
}

const SceneLink* Selection::link() const
{
    if (!m_link)
        return nullptr;
    const auto found = std::ranges::find_if(m_view.scene().links, [this](const SceneLink& link) {
        return std::minmax(m_view.scene().rooms[link.from].key, m_view.scene().rooms[link.to].key)
               == std::minmax(m_link->first, m_link->second);
    });
    return found == m_view.scene().links.end() ? nullptr : &*found;
}

void Selection::selectLink(const SceneLink& link)
{
    select({});
    m_link = {m_view.scene().rooms[link.from].key, m_view.scene().rooms[link.to].key};
    announce();
}

void Selection::selectPortal(std::size_t row)
{
    select({});
    m_portal = row;
    m_portalCount = m_document.project().portals().size();
    announce();
}

Rect Selection::bounds() const
{
    Rect all;
    for (const SceneRoom* room : rooms())
        all = all.united(room->bounds);
    return all;
}

const Room* Selection::room() const
{
    return placed() ? m_document.project().room(placed()->room) : nullptr;
}

const Instance* Selection::instance() const
{
    const Site* site = placed() ? m_document.project().site(placed()->site) : nullptr;
    return site ? site->instance(placed()->key.instance) : nullptr;
}

void Selection::setEditing(bool editing)
{
    m_editing = editing;
    if (editing && m_rooms.size() > 1)
        select(m_rooms.back());
    announce();
}

} // namespace rw::editor
