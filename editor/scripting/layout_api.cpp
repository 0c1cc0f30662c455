#include "core/edit/anchor_edits.h"
#include "core/edit/lookup.h"
#include "core/edit/site_edits.h"
#include "core/edit/subject_edits.h"
#include "core/edit/world_edits.h"
#include "core/layout/scene.h"
#include "editor/scripting/bindings.h"

namespace rw::tools {
namespace {

const Site& ownSite(const Call& call)
{
    return call.find(call.project().sites, "site");
}

const World& ownWorld(const Call& call)
{
    return call.find(call.project().worlds, "world");
}

const Instance& ownInstance(const Call& call)
{
    return *call.must(lookUpInstance(ownSite(call), call.self.part));
}

Handle instanceHandle(const Site& site, const std::string& id)
{
    return {Handle::Kind::Instance, site.name, site.id, id};
}

const Scene& sceneFor(const Call& call, const Subject& subject)
{
    Session::LaidOut& last = call.session.laidOut;
    if (last.subject != subject || layoutsDiffer(last.project, call.project())) {
        last = {call.project(), subject, call.must(sceneOf(call.project(), subject))};
        call.charge(100.0 * static_cast<double>(last.scene.rooms.size()));
    }
    return last.scene;
}

template <int Axis>
Reply placeOfInstance(Call& call)
{
    ownInstance(call);
    const SceneRoom* placed = sceneFor(call, {Subject::Kind::Site, ownSite(call).name}).find({"", call.self.part});
    return placed ? Reply(placed->bounds.origin()[Axis]) : Reply();
}

Reply listInstances(Call& call)
{
    std::vector<Handle> handles;
    for (const Site& site = ownSite(call); const auto& [id, instance] : site.instances)
        handles.push_back(instanceHandle(site, id));
    return handles;
}

Reply addOwnInstance(Call& call)
{
    const std::string room = call.name(1);
    const std::string id = unusedInstanceId(ownSite(call), room);
    call.edit(addInstance(call.project(), ownSite(call).name, id, room, call.has(2) ? call.point(2) : Point()));
    return instanceHandle(ownSite(call), id);
}

Reply attachInstance(Call& call)
{
    const Json given = call.options(3, "align offset link");
    const Side side = call.word(sideWords, call.text(2));
    const Attachment attachment{
        call.name(1), side,
        call.word(alignWords(side), call.textIn(given, "align", std::string(alignWords(side).words[0]))),
        call.wholeIn(given, "offset", 0)};
    return call.edit(attach(call.project(), ownSite(call).name, call.self.part, attachment,
                            call.word(linkingWords, call.textIn(given, "link", "two-way"))));
}

Reply listLinks(Call& call)
{
    Json list = Json::array();
    for (const auto& [key, link] : ownSite(call).links)
        list.push(Json().add("from", link->from).add("to", link->to).add("two_way", link->twoWay));
    return list;
}

Reply listPlacedRooms(Call& call)
{
    Json list = Json::array();
    for (const SceneRoom& placed : sceneFor(call, {Subject::Kind::World, ownWorld(call).name}).rooms) {
        Json json =
            Json().add("site", placed.key.siteInstance).add("instance", placed.key.instance).add("room", placed.room);
        list.push(json.add("x", placed.bounds.x).add("y", placed.bounds.y).add("depth", placed.depth));
    }
    return list;
}

Reply listSiteInstances(Call& call)
{
    Json list = Json::array();
    for (const auto& [id, placed] : ownWorld(call).sites)
        list.push(Json()
                      .add("id", id)
                      .add("site", placed.site)
                      .addUnless({}, "joined_to", placed.join ? Json(placed.join->parent) : Json()));
    return list;
}

template <auto Own>
Reply setOwnProperty(Call& call)
{
    auto thing = Own(call);
    thing.properties = call.must(withProperty(thing.properties, call.text(1), call.json(2)));
    return call.edit(call.project().with(std::move(thing)));
}

} // namespace

Members siteMembers()
{
    static constexpr Member members[] = {
        {"name", field, [](Call& call) -> Reply { return ownSite(call).name; },
         [](Call& call) {
             return call.edit(rename(call.project(), {Subject::Kind::Site, ownSite(call).name}, call.text(1)));
         }},
        {"properties", field, [](Call& call) { return readOnly(call, jsonOf(ownSite(call).properties)); }},
        {"set", method, setOwnProperty<ownSite>},
        {"instances", method, listInstances},
        {"instance", method,
         [](Call& call) {
             return ownSite(call).instance(call.text(1)) ? instanceHandle(ownSite(call), call.text(1)) : Reply();
         }},
        {"add", method, addOwnInstance},
        {"links", method, listLinks},
        {"link", method,
         [](Call& call) {
             return call.edit(
                 link(call.project(), ownSite(call).name, {call.name(1), call.name(2), !call.has(3) || call.flag(3)}));
         }},
        {"unlink", method,
         [](Call& call) { return call.edit(unlink(call.project(), ownSite(call).name, call.name(1), call.name(2))); }},
        {"add_anchor", method,
         [](Call& call) {
             return call.edit(
                 promoteAnchor(call.project(), ownSite(call).name, call.name(2), call.name(3), call.text(1)));
         }},
        {"remove", method,
         [](Call& call) { return call.edit(erase(call.project(), {Subject::Kind::Site, ownSite(call).name})); }}};
    return members;
}

Members instanceMembers()
{
    static constexpr Member members[] = {
        {"id", field, [](Call& call) -> Reply { return call.self.part; },
         [](Call& call) {
             call.edit(renameInstance(call.project(), ownSite(call).name, call.self.part, call.text(1)));
             call.self.part = call.text(1);
             return Reply();
         }},
        {"room", field,
         [](Call& call) {
             const Room* room = call.project().room(ownInstance(call).room);
             return room ? Handle::of(Handle::Kind::Room, *room) : Reply();
         }},
        {"x", field, placeOfInstance<0>},
        {"y", field, placeOfInstance<1>},
        {"depth", field, [](Call& call) -> Reply { return ownInstance(call).depth; },
         [](Call& call) {
             return call.edit(setDepth(call.project(), ownSite(call).name, call.self.part, call.whole(1)));
         }},
        {"gateway", field, [](Call& call) -> Reply { return ownInstance(call).gateway; },
         [](Call& call) {
             return call.edit(setGateway(call.project(), ownSite(call).name, call.self.part, call.flag(1)));
         }},
        {"parent", field,
         [](Call& call) {
             return ownInstance(call).attachment ? instanceHandle(ownSite(call), ownInstance(call).attachment->parent)
                                                 : Reply();
         }},
        {"move", method,
         [](Call& call) {
             return call.edit(moveInstance(call.project(), ownSite(call).name, call.self.part, call.point(1)));
         }},
        {"attach", method, attachInstance},
        {"detach", method,
         [](Call& call) { return call.edit(detach(call.project(), ownSite(call).name, call.self.part)); }},
        {"remove", method,
         [](Call& call) { return call.edit(removeInstances(call.project(), ownSite(call).name, {call.self.part})); }}};
    return members;
}

Members worldMembers()
{
    static constexpr Member members[] = {
        {"name", field, [](Call& call) -> Reply { return ownWorld(call).name; },
         [](Call& call) {
             return call.edit(rename(call.project(), {Subject::Kind::World, ownWorld(call).name}, call.text(1)));
         }},
        {"properties", field, [](Call& call) { return readOnly(call, jsonOf(ownWorld(call).properties)); }},
        {"set", method, setOwnProperty<ownWorld>},
        {"sites", method, listSiteInstances},
        {"rooms", method, listPlacedRooms},
        {"add_site", method,
         [](Call& call) {
             return call.edit(
                 addSiteInstance(call.project(), ownWorld(call).name, call.text(1), call.name(2), call.point(3)));
         }},
        {"move_site", method,
         [](Call& call) {
             return call.edit(moveSiteInstance(call.project(), ownWorld(call).name, call.text(1), call.point(2)));
         }},
        {"join", method,
         [](Call& call) {
             return call.edit(joinSites(call.project(), ownWorld(call).name, call.text(1),
                                        {call.text(2), call.text(3), call.text(4)}));
         }},
        {"link", method,
         [](Call& call) {
             return call.edit(
                 linkSites(call.project(), ownWorld(call).name,
                           {{call.text(1), call.name(2)}, {call.text(3), call.name(4)}, !call.has(5) || call.flag(5)}));
         }},
        {"remove_site", method,
         [](Call& call) { return call.edit(removeSiteInstance(call.project(), ownWorld(call).name, call.text(1))); }},
        {"remove", method,
         [](Call& call) { return call.edit(erase(call.project(), {Subject::Kind::World, ownWorld(call).name})); }}};
    return members;
}

} // namespace rw::tools
