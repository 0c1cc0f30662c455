#include "core/edit/arrange_edits.h"

#include "core/edit/lookup.h"
#include "core/edit/object_edits.h"
#include "core/edit/portal_edits.h"
#include "core/edit/site_edits.h"
#include "core/layout/seams.h"
#include "core/layout/site_layout.h"
#include "core/model/names.h"

#include <set>

namespace rw {
namespace {

Result<std::vector<PlacedInstance>> placedOf(const Project& project, const Site& site, const InstanceIds& ids)
{
    for (const std::string& id : ids)
        RW_CHECK(lookUpInstance(site, id));
    const std::set<std::string> wanted(ids.begin(), ids.end());
    std::vector<PlacedInstance> placed = layOut(project, site);
    std::erase_if(placed, [&](const PlacedInstance& each) { return !wanted.contains(each.id); });
    return placed;
}

Result<Project> shift(const Project& project, const std::string& siteName, std::span<const PlacedInstance> leaders,
                      Point by, bool slide)
{
    RW_TRY(const Site* site, lookUpSite(project, siteName));
    Project moved = project;
    for (const auto& [id, instance, bounds] : leaders.first(by == Point{} ? 0 : leaders.size())) {
        std::optional<Attachment> attachment = instance->attachment;
        const GridGeometry grid = footprintOf(project, *instance).grid;
        const Point inFrame = grid.style.isIsometric() ? rounded(unslanted(by, grid.slant())) : by;
        if (slide && attachment && site->instance(attachment->parent) && inFrame[axisAcross(attachment->side)] == 0) {
            attachment->offset += inFrame[axisAlong(attachment->side)];
            RW_TRY(moved, attach(moved, siteName, id, *attachment, Linking::None));
        } else {
            RW_TRY(moved, moveInstance(moved, siteName, id, bounds.origin() + by));
        }
    }
    return moved;
}

/// Everything in the copy has an id of its own, and references among its objects lead to the copies.
Room copyOf(Room room, const std::string& name, Id id)
{
    std::map<std::string, Id> copies;
    for (const Shared<Layer>& layer : room.layers) {
        if (const auto* objects = layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects)
                copies[object->id.text()] = id.derive(object->id.text());
        }
    }
    for (Shared<Layer>& shared : room.layers) {
        Layer layer = *shared;
        layer.id = id.derive(layer.id.text());
        followNewIds(layer.properties, copies);
        if (auto* objects = std::get_if<ObjectLayer>(&layer.content)) {
            std::vector<Shared<Object>> list;
            for (const Shared<Object>& each : objects->objects) {
                Object object = *each;
                object.id = copies[object.id.text()];
                followNewIds(object.properties, copies);
                list.emplace_back(std::move(object));
            }
            objects->objects = PersistentList(std::move(list));
        }
        shared = std::move(layer);
    }
    followNewIds(room.properties, copies);
    room.extras.remove(importedFromKey);
    if (room.extras.empty())
        room.extras = {};
    room.id = id;
    room.name = name;
    return room;
}

/// Portals that led to the instance lead to its copy, which also gets its own of those that start in the room.
Result<Project> withPortalsForCopy(const Project& before, const Project& after, const Site& site, const std::string& id,
                                   const std::string& copy, IdSource& ids)
{
    const std::string& room = site.instance(id)->room;
    const bool wasSoleInstance = instanceCount(after, room) == 0;
    RW_TRY(Project changed, changePortals(after, [&](Portal& portal) {
               const Place& place = portal.target;
               if (place.instance.empty() ? wasSoleInstance && portal.targetRoom == room && portal.room != room
                                          : place.instance == id && before.siteOf(place) == &site)
                   portal.targetRoom = copy;
           }));
    for (Portal portal : changed.portals()) {
        if (std::exchange(portal.room, copy) != room)
            continue;
        if (portal.targetRoom == room && portal.target.instance.empty())
            portal.targetRoom = copy;
        portal.id.clear();
        RW_TRY(changed, addPortal(changed, std::move(portal), ids));
    }
    return changed;
}

std::string presentName(const Project& project, const ClipboardRooms& clipboard, const std::string& room)
{
    const Id id = clipboard.rooms.at(room);
    if (const Room* same = project.room(room); same && same->id == id)
        return room;
    for (const auto& [name, each] : project.rooms) {
        if (each->id == id)
            return name;
    }
    return room;
}

} // namespace

Result<std::vector<PlacedInstance>> leadersOf(const Project& project, const std::string& site, const InstanceIds& ids)
{
    RW_TRY(const Site* own, lookUpSite(project, site));
    RW_TRY(std::vector<PlacedInstance> placed, placedOf(project, *own, ids));
    const std::set<std::string> carried = withDescendants(*own, ids);
    std::erase_if(placed, [&](const PlacedInstance& each) {
        return each.instance->attachment && carried.contains(each.instance->attachment->parent);
    });
    return placed;
}

Result<Project> moveLeaders(const Project& project, const std::string& site, std::span<const PlacedInstance> leaders,
                            Point by)
{
    return shift(project, site, leaders, by, false);
}

Result<Project> moveInstances(const Project& project, const std::string& site, const InstanceIds& ids, Point by)
{
    RW_TRY(const std::vector<PlacedInstance> leaders, leadersOf(project, site, ids));
    return moveLeaders(project, site, leaders, by);
}

Result<Project> nudgeInstances(const Project& project, const std::string& site, const InstanceIds& ids, Point by)
{
    RW_TRY(const std::vector<PlacedInstance> leaders, leadersOf(project, site, ids));
    return shift(project, site, leaders, by, true);
}

Project withoutTornLinks(const Project& before, const Project& after, const std::string& site)
{
    const auto boundsIn = [&](const Project& project) {
        std::map<std::string, Footprint> bounds;
        for (PlacedInstance& placed : layOut(project, *project.site(site)))
            bounds.emplace(std::move(placed.id), footprintOf(project, *placed.instance, placed.bounds.origin()));
        return bounds;
    };
    std::map<std::string, Footprint> was = boundsIn(before);
    std::map<std::string, Footprint> now = boundsIn(after);
    Site changed = *after.site(site);
    for (const auto& [key, link] : before.site(site)->links) {
        if (seamBetween(was[key.first], was[key.second]) && !seamBetween(now[key.first], now[key.second]))
            changed.links = changed.links.without(key);
    }
    return after.with(std::move(changed));
}

Result<ClipboardRooms> copyInstances(const Project& project, const std::string& site, const InstanceIds& ids)
{
    RW_TRY(const Site* from, lookUpSite(project, site));
    RW_TRY(const std::vector<PlacedInstance> placed, placedOf(project, *from, ids));
    const std::set<std::string> copied(ids.begin(), ids.end());
    Rect all;
    for (const PlacedInstance& each : placed)
        all = all.united(each.bounds);

    ClipboardRooms clipboard{.size = all.size()};
    for (const PlacedInstance& each : placed) {
        Instance instance = *each.instance;
        if (!instance.attachment || !copied.contains(instance.attachment->parent)) {
            instance.attachment.reset();
            instance.position = each.bounds.origin() - all.origin();
        }
        clipboard.rooms[instance.room] = project.room(instance.room) ? project.room(instance.room)->id : Id{};
        clipboard.site.instances = clipboard.site.instances.with(each.id, std::move(instance));
    }
    for (const auto& [key, each] : from->links) {
        if (copied.contains(key.first) && copied.contains(key.second))
            clipboard.site.links = clipboard.site.links.with(key, each);
    }
    return clipboard;
}

Result<Pasted> pasteInstances(const Project& project, const std::string& site, const ClipboardRooms& clipboard,
                              Point at)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    Site changed = *old;
    InstanceIds ids;
    std::map<std::string, std::string> newIds;
    for (const PlacedInstance& placed : layOut(project, clipboard.site)) {
        Instance instance = *placed.instance;
        instance.room = presentName(project, clipboard, instance.room);
        instance.order = static_cast<int>(changed.instances.size());
        instance.position += instance.attachment ? Point{} : at;
        RW_CHECK(checkPosition(instance.position));
        newIds[placed.id] = ids.emplace_back(unusedInstanceId(changed, instance.room));
        changed.instances = changed.instances.with(ids.back(), std::move(instance));
    }
    for (const std::string& id : ids) {
        if (Instance instance = *changed.instance(id); instance.attachment) {
            instance.attachment->parent = newIds[instance.attachment->parent];
            changed.instances = changed.instances.with(id, std::move(instance));
        }
    }
    for (const auto& [key, each] : clipboard.site.links) {
        const Link copy{newIds[each->from], newIds[each->to], each->twoWay, each->extras};
        changed.links = changed.links.with(linkKey(copy.from, copy.to), copy);
    }
    return Pasted{project.with(std::move(changed)), std::move(ids)};
}

Result<Project> makeUnique(const Project& project, const std::string& site, const std::string& id,
                           const std::string& roomName, IdSource& ids)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    RW_TRY(const Instance* before, lookUpInstance(*old, id));
    RW_TRY(const Room* room, lookUpRoom(project, before->room));
    RW_CHECK(checkNewName("room", roomName, project.rooms));
    Instance instance = *before;
    instance.room = roomName;
    Site changed = *old;
    changed.instances = changed.instances.with(id, std::move(instance));
    const Id copy = ids.next();
    for (const auto& [name, anchor] : old->anchors) {
        if (anchor.instance == id)
            changed.anchors = changed.anchors.with(name, {id, copy.derive(anchor.object.text()), anchor.extras});
    }
    return withPortalsForCopy(project, project.with(copyOf(*room, roomName, copy)).with(std::move(changed)), *old, id,
                              roomName, ids);
}

Result<Project> insertBetween(const Project& project, const std::string& site, const std::string& a,
                              const std::string& b, const std::string& room, const std::string& id)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    RW_CHECK(lookUpInstance(*old, a));
    RW_CHECK(lookUpInstance(*old, b));
    const auto holds = [&](const std::string& parent, const std::string& child) {
        return old->instance(child)->attachment && old->instance(child)->attachment->parent == parent;
    };
    if (!holds(a, b) && !holds(b, a))
        return fail("'{}' and '{}' are not attached to each other; attach them first", a, b);
    const std::string& child = holds(a, b) ? b : a;
    const Instance& pushed = *old->instance(child);
    const Attachment& attachment = *pushed.attachment;

    RW_TRY(Project changed, addInstance(project, site, id, room, {}, pushed.depth));
    const Rect parent = footprintOf(project, *old->instance(attachment.parent)).frame();
    const auto beside = [&](Size size) { return Rect::at(attachedPosition(parent, size, attachment), size); };
    const Rect childWas = beside(footprintOf(project, pushed).frame().size());
    Rect inserted = beside(footprintOf(project, {room}).frame().size());
    Attachment own = attachment;
    // A small room on the child's alignment may miss the stretch that the two share, and so one of them.
    const int along = axisAlong(attachment.side);
    if (const Rect shared = parent.intersected(childWas); inserted.intersected(shared).size()[along] <= 0) {
        Point by{};
        by[along] = shared.origin()[along] - inserted.origin()[along];
        inserted = inserted.moved(by);
        own = attachmentAt(attachment.parent, parent, inserted, attachment.side);
    }
    RW_TRY(changed, attach(changed, site, id, own, Linking::None));
    // The child moves only away from the seam, so that its doors still line up with the old parent's.
    RW_TRY(changed, attach(changed, site, child, attachmentAt(id, inserted, childWas, attachment.side), Linking::None));
    const Shared<Link>* between = old->links.find(linkKey(a, b));
    if (!between)
        return changed;
    RW_TRY(changed, unlink(changed, site, a, b));
    RW_TRY(changed, link(changed, site, {(*between)->from, id, (*between)->twoWay}));
    return link(changed, site, {id, (*between)->to, (*between)->twoWay});
}

Result<Project> inferConnections(const Project& project, const std::string& site)
{
    RW_TRY(const Site* old, lookUpSite(project, site));
    return project.with(withInferredConnections(project, *old));
}

} // namespace rw
