#include "core/store/common_fields.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

Json writeInstance(const std::string& id, const Instance& instance)
{
    Json line = Json::object().add("id", id).add("room", instance.room);
    if (!instance.attachment || instance.position != Point{})
        line.add("at", instance.position);
    if (const std::optional<Attachment>& attachment = instance.attachment) {
        Json attach = Json::object().add("to", attachment->parent).add("side", sideWords.of(attachment->side));
        attach.add("align", alignWords(attachment->side).of(attachment->align));
        line.add("attach", attach.addUnless(0, "offset", attachment->offset).addMissing(attachment->extras));
    }
    line.addUnless(false, "gateway", instance.gateway)
        .addUnless(0, "depth", instance.depth)
        .addUnless(0, "order", instance.order);
    if (instance.standInSize)
        line.add("standInSize", *instance.standInSize);
    return line.addMissing(instance.extras);
}

Attachment readAttachment(const Json& json, JsonFaults& faults)
{
    JsonFields fields(json, faults);
    if (!fields.has("side"))
        fields.reject("side", "is missing");
    const Side side = fields.choice("side", sideWords, Side::Right);
    return {fields.text("to"), side, fields.choice("align", alignWords(side), Align::Start),
            fields.integer("offset", coordinateRange, 0), fields.rest()};
}

Instance readInstance(JsonFields& line)
{
    Instance instance{.room = line.text("room"),
                      .position = line.point("at", coordinateRange, Point{}),
                      .depth = line.integer("depth", {-limits::depth, limits::depth}, 0),
                      .order = line.integer("order", anyInteger, 0),
                      .gateway = line.flag("gateway", false)};
    if (const Json& attach = line.take("attach"); !attach.isNull())
        instance.attachment = readAttachment(attach, line.faults());
    if (!line.take("standInSize").isNull())
        instance.standInSize = line.point("standInSize", {1, limits::coordinate});
    instance.extras = line.rest();
    return instance;
}

} // namespace

std::string fileText(const Site& site)
{
    Json instances = Json::array(Json::Layout::Block);
    for (const auto& [id, instance] : site.instances)
        instances.push(writeInstance(id, *instance));
    Json links = Json::array(Json::Layout::Block);
    for (const auto& [key, link] : site.links) {
        Json line = Json::object().add("from", link->from).add("to", link->to).add("twoWay", link->twoWay);
        links.push(line.addMissing(link->extras));
    }
    Json anchors = Json::array(Json::Layout::Block);
    for (const auto& [name, anchor] : site.anchors)
        anchors.push(Json::object()
                         .add("name", name)
                         .add("room", anchor.instance)
                         .add("object", anchor.object.text())
                         .addMissing(anchor.extras));
    Json file = withProperties(fileHeader("site").add("id", site.id.text()), site.properties, site.extras);
    return toFileText(file.add("rooms", std::move(instances))
                          .add("links", std::move(links))
                          .addUnless(Json::array(), "anchors", std::move(anchors)));
}

Result<Site> readSite(std::string_view text, const std::string& name)
{
    return readProjectFile(text, "site", [&](JsonFields& file) {
        Site site{.id = readId(file), .name = name, .properties = readProperties(file)};
        std::map<std::string, Shared<Instance>> instances;
        for (const Json& json : file.list("rooms")) {
            JsonFields line(json, file.faults());
            const std::string id = line.text("id");
            const std::size_t known = instances.size();
            instances.emplace_hint(instances.end(), id, readInstance(line));
            if (instances.size() == known)
                line.reject("id", fmt::format("is '{}' for two rooms of this site", id));
        }
        site.instances = decltype(site.instances)::from(std::move(instances));
        std::map<LinkKey, Shared<Link>> links;
        for (const Json& json : file.list("links")) {
            JsonFields line(json, file.faults());
            Link link{line.text("from"), line.text("to"), line.flag("twoWay", true), line.rest()};
            const std::size_t known = links.size();
            Shared<Link>& kept = links.emplace_hint(links.end(), linkKey(link.from, link.to), link)->second;
            if (links.size() == known) {
                absorbLink(link, *kept);
                kept = std::move(link);
            }
        }
        site.links = decltype(site.links)::from(std::move(links));
        for (const Json& json : file.list("anchors")) {
            JsonFields line(json, file.faults());
            const std::string anchor = line.text("name");
            if (site.anchors.contains(anchor))
                line.reject("name", fmt::format("is '{}' for two anchors of this site", anchor));
            site.anchors = site.anchors.with(anchor, {line.text("room"), readId(line, "object"), line.rest()});
        }
        site.extras = file.rest();
        return site;
    });
}

} // namespace rw
