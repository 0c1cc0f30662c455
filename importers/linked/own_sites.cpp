#include "core/layout/seams.h"
#include "core/layout/site_layout.h"
#include "core/model/names.h"
#include "importers/linked/own_parts.h"

namespace rw::linked {
namespace {

/// The game's positions count. An attachment that would put the room elsewhere gets another offset, or else ends.
Site withAttachmentsFitted(const Project& project, Site site)
{
    const auto boundsOf = [&](const Instance& instance) { return footprintOf(project, instance, instance.position); };
    for (const auto& [id, old] : decltype(site.instances)(site.instances)) {
        if (!old->attachment)
            continue;
        const Instance* parent = site.instance(old->attachment->parent);
        if (parent && attachedOrigin(boundsOf(*parent), boundsOf(*old), *old->attachment) == old->position)
            continue;
        Instance instance = *old;
        const std::optional<Seam> seam = parent ? seamBetween(boundsOf(*parent), boundsOf(instance)) : std::nullopt;
        instance.attachment = seam ? std::optional(attachmentAt(old->attachment->parent, boundsOf(*parent),
                                                                boundsOf(instance), seam->side))
                                   : std::nullopt;
        if (seam && attachedOrigin(boundsOf(*parent), boundsOf(instance), *instance.attachment) != instance.position)
            instance.attachment.reset();
        site.instances = site.instances.with(id, std::move(instance));
    }
    return site;
}

/// Rooms that another editor has added are attached and linked as an import would.
Site withNewRoomsConnected(const Project& project, Site site, const std::set<std::string>& added)
{
    const Site inferred = added.empty() ? Site() : alignedAtStart(project, withInferredConnections(project, site));
    for (const std::string& id : added)
        site.instances = site.instances.with(id, *inferred.instances.find(id));
    for (const auto& [key, link] : inferred.links) {
        if (added.contains(key.first) || added.contains(key.second))
            site.links = site.links.with(key, link);
    }
    return site;
}

} // namespace

Site alignedAtStart(const Project& project, Site site)
{
    std::map<std::string, Point> places;
    for (const PlacedInstance& each : layOut(project, site))
        places[each.id] = each.bounds.origin();
    for (const auto& [id, old] : decltype(site.instances)(site.instances)) {
        if (!old->attachment || old->attachment->align == Align::Start)
            continue;
        Instance instance = *old;
        Attachment& attachment = *instance.attachment;
        attachment.align = Align::Start;
        attachment.offset = (places[id] - places[attachment.parent])[1 - axisAcross(attachment.side)];
        site.instances = site.instances.with(id, std::move(instance));
    }
    return site;
}

bool hasOwnPositions(const Site& site)
{
    return formatOf(site) == Format::Mfdb || linkOf(site)["hasNoPositions"].isTrue();
}

std::optional<Site> ownPartOf(const Site& site)
{
    Site part = site;
    for (const auto& [id, old] : hasOwnPositions(site) ? decltype(site.instances)() : site.instances) {
        Instance instance = *old;
        instance.position = {};
        instance.depth = formatOf(site) == Format::Ldtk ? 0 : instance.depth;
        part.instances = part.instances.with(id, std::move(instance));
    }
    return part;
}

Site withOwnPart(const Project& project, const Site& site, const Site& part)
{
    Site whole = part;
    whole.name = site.name;
    whole.instances = {};
    whole.extras = Json().addMissing(site.extras).addMissing(part.extras);
    std::multimap<std::string, std::string> waiting;
    for (const PlacedInstance& own : layOut(project, part))
        waiting.emplace(own.instance->room, own.id);

    std::vector<PlacedInstance> read = layOut(project, site);
    std::ranges::stable_sort(read, {}, [](const PlacedInstance& each) { return each.instance->order; });
    int right = 0;
    for (const PlacedInstance& own : hasOwnPositions(site) ? layOut(project, part) : std::vector<PlacedInstance>())
        right = std::max(right, own.bounds.right());
    std::set<std::string> added;
    for (const auto& [id, fromGame, bounds] : read) {
        const auto known = waiting.lower_bound(fromGame->room);
        const bool isKnown = known != waiting.end() && known->first == fromGame->room;
        const std::string ownId =
            isKnown ? waiting.extract(known).mapped() : unusedNameAmongMany(id, [&](const std::string& other) {
                return part.instance(other) || whole.instance(other);
            });
        Instance instance =
            isKnown ? *part.instance(ownId) : Instance{.room = fromGame->room, .order = fromGame->order};
        instance.standInSize = fromGame->standInSize;
        instance.extras = fromGame->extras;
        instance.depth = formatOf(site) == Format::Ldtk ? fromGame->depth : instance.depth;
        if (!hasOwnPositions(site))
            instance.position = bounds.origin();
        else if (!isKnown)
            instance.position = {std::exchange(right, right + bounds.width), 0};
        if (!isKnown && formatOf(site) != Format::Mfdb)
            added.insert(ownId);
        whole.instances = whole.instances.with(ownId, std::move(instance));
    }

    for (const auto& [key, link] : part.links) {
        if (!whole.instance(key.first) || !whole.instance(key.second))
            whole.links = whole.links.without(key);
    }
    for (const auto& [name, anchor] : part.anchors)
        whole.anchors = whole.instance(anchor.instance) ? whole.anchors : whole.anchors.without(name);
    return withNewRoomsConnected(project, hasOwnPositions(site) ? whole : withAttachmentsFitted(project, whole), added);
}

} // namespace rw::linked
