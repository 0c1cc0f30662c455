#include "core/mesh/gltf_reading.h"
#include "core/render/images.h"
#include "exporters/export_job.h"
#include "exporters/gltf/glb_file.h"
#include "runtime-preview/view3d/composer_3d.h"

namespace rw {
namespace {

using runtime::Prop;

/// How far above one another rooms of two depths are, in cells.
constexpr double storeyHeight = 4;

Result<> checkExportable(const Room& room)
{
    // Each cell takes some 300 bytes of the file, and four times that while it is made.
    constexpr int mostSide = 1024;
    if (room.size.x * room.size.y > mostSide * mostSide)
        return fail("a room of more than {0}x{0} cells is too large for one mesh", mostSide);
    return room.grid.isOrthogonal() ? Result<>() : fail("only an orthogonal room has a 3D look");
}

Json extrasOf(const Properties& properties, Json own)
{
    Json extras = Json::object();
    for (const Property& property : properties)
        extras.set(property.name, property.value);
    return extras.set("roomwright", std::move(own));
}

Json& place(Json& node, Vec3 position, double facing, Vec3 scale)
{
    const double half = glm::radians(90 - facing) / 2;
    node.addUnless(jsonOf({}), "translation", jsonOf(position));
    if (half != 0)
        node.add("rotation", jsonOf({0, std::sin(half), 0}).push(std::cos(half)));
    return node.addUnless(jsonOf(Vec3(1)), "scale", jsonOf(scale));
}

/// What all the files of an export share.
struct GltfSources {
    const Project& project;
    runtime::Rules rules;
    ImageLibrary images{};
    ModelLibrary models{};
};

class GltfScene {
public:
    explicit GltfScene(GltfSources& sources) : m_sources(sources), m_file(sources.images) {}

    GlbFile& file() { return m_file; }

    /// A node for one instance of it. They all share its mesh.
    std::size_t addRoom(const std::shared_ptr<const ResolvedRoom>& content, Json node, Json own)
    {
        const Room& room = *content->room;
        const auto [known, isNew] = m_rooms.try_emplace(room.name);
        if (isNew) {
            std::vector<std::shared_ptr<const Mesh>> pieces;
            for (ChunkMeshes chunks; const auto& [key, chunk] : chunks.within(content, room.cells()))
                pieces.push_back(chunk);
            known->second = m_file.addMesh(room.name, pieces);
        }
        if (known->second)
            node.add("mesh", *known->second);
        Json children = Json::array();
        for (const Prop& prop : runtime::propsOf(m_sources.project, m_sources.rules, *content))
            children.push(addObject(*content, prop));
        own.add("room", room.name).add("columns", room.size.x).add("rows", room.size.y);
        node.addUnless(Json::array(), "children", std::move(children));
        return m_file.addNode(node.add("extras", extrasOf(room.properties, std::move(own))));
    }

private:
    std::optional<std::size_t> meshOf(const Prop& prop)
    {
        const auto models = [this](const std::string& file) {
            return m_sources.models.model(m_sources.project.assets, file).value_or(nullptr);
        };
        const std::shared_ptr<const Mesh> mesh =
            prop.isForEditor || !prop.isShown ? nullptr : m_looks.meshOf(prop, m_sources.project, models, 0);
        const auto [known, isNew] = m_props.try_emplace(mesh);
        if (isNew && mesh)
            known->second =
                m_file.addMesh(prop.model.empty() ? mesh->parts.front().material.name : prop.model, {&mesh, 1});
        return known->second;
    }

    std::size_t addObject(const ResolvedRoom& room, const Prop& prop)
    {
        const Object& object = *prop.object;
        const std::string name = object.name.empty() && !prop.className.empty() ? prop.className : object.label();
        const std::optional<std::size_t> mesh = meshOf(prop);
        const Vec3 scale = mesh ? prop.scale : Vec3(1);
        Json node = Json().add("name", name);
        if (prop.light && prop.isShown) {
            place(node, prop.light->position, 90, Vec3(1));
            node.add("extensions",
                     Json().add("KHR_lights_punctual", Json().add("light", m_file.addLight(name, *prop.light))));
            // So that the light is not scaled with it.
            if (Json lamp = Json().add("name", name + " lamp"); mesh)
                node.add(
                    "children",
                    Json::array().push(m_file.addNode(
                        place(lamp, prop.position - prop.light->position, prop.facing, scale).add("mesh", *mesh))));
        } else {
            place(node, prop.position, prop.facing, scale);
            if (mesh)
                node.add("mesh", *mesh);
        }
        Json own = Json().add("id", object.id.text()).add("class", prop.className).add("layer", prop.layer->name);
        own.add("size", object.size / Vec(room.room->tileSize)).addUnless(true, "visible", prop.isShown);
        own.addUnless(false, "billboard", mesh && prop.look == Prop::Look::Billboard);
        return m_file.addNode(node.add("extras", extrasOf(room.propertiesOf(object), std::move(own))));
    }

    GltfSources& m_sources;
    GlbFile m_file;
    runtime::PropMeshes m_looks;
    std::map<std::string, std::optional<std::size_t>> m_rooms;
    std::map<std::shared_ptr<const Mesh>, std::optional<std::size_t>> m_props;
};

Result<std::string> glbOfScene(GltfSources& sources, const Resolver& resolver, const Subject& subject,
                               const Properties& properties)
{
    RW_TRY(const Scene scene, sceneOf(sources.project, subject));
    const runtime::Space3d space(scene);
    GltfScene made(sources);
    std::map<std::string, Json> bySite;
    for (const SceneRoom& placed : scene.rooms) {
        const std::shared_ptr<const ResolvedRoom> content = resolver.room(placed.room);
        if (!content || !checkExportable(*content->room))
            continue;
        Json node = Json().add("name", placed.key.instance);
        place(node, space.of(placed.bounds.origin(), placed.depth * storeyHeight), 90, space.scaleOf(placed));
        bySite.try_emplace(placed.key.siteInstance, Json::array())
            .first->second.push(made.addRoom(content, std::move(node), Json().add("depth", placed.depth)));
    }
    Json children = Json::array();
    for (auto& [site, rooms] : bySite) {
        if (subject.kind == Subject::Kind::World)
            children.push(made.file().addNode(Json().add("name", site).add("children", std::move(rooms))));
        else
            children = std::move(rooms);
    }
    Json root = Json().add("name", subject.name).addUnless(Json::array(), "children", std::move(children));
    root.add("extras", extrasOf(properties, Json().add(std::string(subjectWords.of(subject.kind)), subject.name)));
    return made.file().finish(subject.name, made.file().addNode(std::move(root)));
}

} // namespace

Result<> exportGltf(ExportJob& job)
{
    Warnings ignored;
    GltfSources sources{job.project, runtime::readRules(job.project, ignored)};
    const auto write = [](Output& output, const std::string& file, Result<std::string> bytes) {
        if (bytes)
            output.files.write(file, std::move(*bytes));
        else
            output.warnings.push_back({"it is left out, since " + bytes.error().cause, file});
    };
    job.forEachRoom([&](const ResolvedRoom& content, Output& output) {
        const Room& room = *content.room;
        if (const Result<> fit = checkExportable(room); !fit)
            return write(output, room.name + ".glb", Failure(fit.error()));
        GltfScene made(sources);
        const std::size_t root =
            made.addRoom(std::make_shared<const ResolvedRoom>(content), Json().add("name", room.name), {});
        write(output, room.name + ".glb", made.file().finish(room.name, root));
    });
    const Resolver resolver(job.project);
    for (const auto& [name, site] : job.project.sites)
        write(job, fmt::format("sites/{}.glb", name),
              glbOfScene(sources, resolver, {Subject::Kind::Site, name}, site->properties));
    for (const auto& [name, world] : job.project.worlds)
        write(job, fmt::format("worlds/{}.glb", name),
              glbOfScene(sources, resolver, {Subject::Kind::World, name}, world->properties));
    std::ranges::copy(sources.images.faults(), std::back_inserter(job.warnings));
    return {};
}

} // namespace rw
