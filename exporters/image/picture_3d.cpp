#include "exporters/image/picture_3d.h"

#include "core/mesh/gltf_reading.h"
#include "core/render/gl_renderer.h"
#include "core/render/images.h"
#include "runtime-preview/view3d/composer_3d.h"

namespace rw {
namespace {

Result<runtime::Shot3d> shotFor(const Resolver& resolver, const Scene& scene, const Picture3dOptions& options,
                                Warnings& warnings)
{
    const runtime::Space3d space(scene);
    runtime::Shot3d shot{{.facing = options.facing.value_or(options.eye ? 0 : 270),
                          .pitch = options.pitch.value_or(options.eye ? 0 : -55),
                          .viewport = options.size}};
    if (!options.eye) {
        shot.focus = space.of(scene.bounds.centre());
        shot.depth = scene.rooms.front().depth;
        shot.camera.eye =
            *shot.focus - shot.camera.forward() * runtime::distanceToSee(space, scene.bounds, shot.camera);
        return shot;
    }
    const Vec at = space.toScene({options.eye->x + 0.5, 0, options.eye->y + 0.5});
    const SceneRoom* room = scene.at(at);
    const std::shared_ptr<const ResolvedRoom> content = room ? resolver.room(scene, *room) : nullptr;
    if (!content)
        return fail("the eye, at {},{}, is in no room", options.eye->x, options.eye->y);
    if (content->shapeAt(floorDiv(floored(at) - room->bounds.origin(), content->room->tileSize)) == TerrainShape::Solid)
        warnings.push_back({fmt::format("the eye, at {},{}, is inside a wall", options.eye->x, options.eye->y)});
    shot.camera.eye = space.above(*room, *content, at, eyeHeight);
    shot.depth = room->depth;
    return shot;
}

} // namespace

Result<std::string> pictureIn3d(const Project& project, const Subject& subject, const Picture3dOptions& options,
                                Warnings& warnings)
{
    constexpr int mostSide = 8192;
    if (std::max(options.size.x, options.size.y) > mostSide)
        return fail("a picture in 3D can be up to {0}x{0}", mostSide);
    RW_TRY(const Scene scene, sceneOf(project, subject));
    if (std::ranges::none_of(scene.rooms, [](const SceneRoom& room) { return room.grid.style.isOrthogonal(); }))
        return fail("'{}' has no orthogonal room, and only those are drawn in 3D", subject.name);
    const Resolver resolver(project);
    RW_TRY(const runtime::Shot3d shot, shotFor(resolver, scene, options, warnings));
    ImageLibrary images;
    ModelLibrary models;
    RW_TRY(const std::unique_ptr<GlRenderer> renderer, GlRenderer::open(images));
    const auto modelOf = [&](const std::string& file) {
        const Result<std::shared_ptr<const Mesh>> model = models.model(project.assets, file);
        if (!model && std::ranges::count(warnings, model.error()) == 0)
            warnings.push_back(model.error());
        return model.value_or(nullptr);
    };
    RW_TRY(const QImage image, renderer->draw(runtime::Composer3d().compose(resolver, scene, shot, modelOf)));
    std::ranges::copy(images.faults(), std::back_inserter(warnings));
    return encodePng(image);
}

} // namespace rw
