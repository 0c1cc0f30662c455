#include "exporters/image/png_export.h"

#include "core/render/compositor.h"
#include "core/render/object_shapes.h"
#include "core/render/qt_types.h"
#include "core/resolve/resolver.h"
#include "exporters/export_job.h"
#include "exporters/image/png_stream.h"

#include <QPainter>
#include <glm/common.hpp>

namespace rw {
namespace {

/// The most that libpng, and so most programs, will open.
constexpr int largestSide = 1'000'000;
constexpr double mostPixels = 5e9;

/// A picture that can be drawn in parts, by several threads at once.
struct Picture {
    PictureOptions options;
    Rect bounds;
    std::vector<std::pair<std::shared_ptr<const ResolvedRoom>, Point>> rooms;
    std::shared_ptr<ImageLibrary> images;

    Result<Size> size() const
    {
        const Vec wanted = Vec(bounds.size()) * options.scale;
        if (std::max(wanted.x, wanted.y) > largestSide || wanted.x * wanted.y > mostPixels)
            return fail("a picture of {:.0f}x{:.0f} is past the limit of {} pixels a side and {:.0f} in all; use a "
                        "smaller scale",
                        wanted.x, wanted.y, largestSide, mostPixels);
        return glm::max(rounded(wanted), 1);
    }

    void drawScaled(QPainter& painter, const ResolvedRoom& room, const Rect& visible) const
    {
        const Pass pass = options.tilesOnly ? Pass::TilesOnly : Pass::Everything;
        if (options.scale >= 1)
            return drawRoom(painter, room, room.extent.intersected(visible), {pass}, *images);
        // Shrinking tile by tile would drop pixels and leave seams, so shrink the finished picture.
        const int level = std::min(static_cast<int>(std::log2(1 / options.scale)), 24);
        const Rect aligned = alignedToLevel(room.extent.intersected(visible.grown(2 << level)), level);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(toQt(toBox(aligned)), pictureOf(room, aligned, level, {pass}, *images));
    }

    void draw(QImage& part, Point origin) const
    {
        QPainter painter(&part);
        const Rect shown =
            enclosing(Box::at(Vec(origin) / options.scale, Vec(part.width(), part.height()) / options.scale))
                .moved(bounds.origin());
        for (const auto& [room, position] : rooms) {
            const Rect visible = shown.moved(-position);
            const Vec shift = Vec(position - bounds.origin()) * options.scale - Vec(origin);
            painter.setTransform(QTransform(options.scale, 0, 0, options.scale, shift.x, shift.y));
            if (room->extent.overlaps(visible))
                drawScaled(painter, *room, visible);
            if (!options.tilesOnly)
                drawObjectShapes(painter, *room, visible, Outlines::All, *images);
        }
    }

    /// Of the images that have been drawn so far.
    void addFaults(Warnings& warnings) const
    {
        for (const Error& fault : images->faults()) {
            if (std::ranges::count(warnings, fault) == 0)
                warnings.push_back(fault);
        }
    }

    Result<FileBatch::Producer> writer(Warnings& warnings) const
    {
        RW_TRY(const Size pixels, size());
        return [picture = *this, pixels, &warnings](const FileBatch::Sink& sink) {
            streamPng(pixels, [&](QImage& part, Point origin) { picture.draw(part, origin); }, sink);
            picture.addFaults(warnings);
            return Result<>();
        };
    }
};

/// Its bounds, and what its heights lift above them.
Rect pictureBounds(const ResolvedRoom& room)
{
    return Rect::between({0, room.lift > 0 ? room.extent.y : 0}, room.room->pixelSize());
}

Result<Picture> pictureFor(const Resolver& resolver, const Subject& subject, Picture picture, Warnings& warnings)
{
    RW_TRY(const Scene scene, sceneOf(resolver.project(), subject));
    if (scene.rooms.empty())
        return fail("'{}' has no rooms to draw", subject.name);
    picture.bounds = scene.bounds;
    for (const SceneRoom& placed : scene.rooms) {
        if (const std::shared_ptr<const ResolvedRoom> room = resolver.room(scene, placed))
            picture.rooms.emplace_back(room, placed.bounds.origin());
        else
            warnings.push_back({fmt::format("the room '{}' is missing, and is not drawn", placed.room)});
    }
    for (const auto& [room, position] : picture.rooms)
        picture.bounds = picture.bounds.united(pictureBounds(*room).moved(position));
    return picture;
}

/// Otherwise each thread would meet the same images in the same order, and wait for the other to decode them.
void decodeSheets(const Picture& picture, const Project& project)
{
    std::set<std::string> names;
    for (const auto& [room, position] : picture.rooms) {
        for (const ResolvedLayer& layer : room->layers) {
            const auto* tiles = layer.layer->as<TileLayer>();
            for (const TileSource& source :
                 tiles&& layer.look.visible&& layer.look.tint == white ? tiles->legend : std::vector<TileSource>())
                names.insert(source.tileset);
        }
    }
    std::vector<std::string> list(names.begin(), names.end());
    // The largest first, so that the cores end together.
    std::ranges::sort(list, std::greater(), [&project](const std::string& name) {
        const Size size = project.tileset(name) ? project.tileset(name)->imageSize : Size();
        return static_cast<long long>(size.x) * size.y;
    });
    forEachInParallel(list.size(), [&](std::size_t index) {
        if (const Tileset* tileset = project.tileset(list[index]); tileset && !tileset->isCollection())
            picture.images->image(project.assets, tileset->file, {tileset->transparent});
    });
}

} // namespace

Result<FileBatch::Producer> pictureWriter(const Project& project, const Subject& subject, const PictureOptions& options,
                                          Warnings& warnings)
{
    RW_TRY(const Picture picture,
           pictureFor(Resolver(project), subject, {.options = options, .images = std::make_shared<ImageLibrary>()},
                      warnings));
    RW_CHECK(picture.size());
    decodeSheets(picture, project);
    return picture.writer(warnings);
}

Result<std::string> renderPng(const Project& project, const Subject& subject, const PictureOptions& options,
                              Warnings& warnings)
{
    RW_TRY(const FileBatch::Producer produce, pictureWriter(project, subject, options, warnings));
    std::string file;
    RW_CHECK(produce([&](std::string_view bytes) { file += bytes; }));
    return file;
}

Result<> exportPng(ExportJob& job)
{
    const Picture blank{.options = {job.scale}, .images = std::make_shared<ImageLibrary>()};
    const auto add = [&job](Output& output, const std::string& file, const Result<Picture>& picture) {
        if (const Result<FileBatch::Producer> writer =
                picture.and_then([&](const Picture& each) { return each.writer(job.warnings); }))
            output.files.stream(file, *writer);
        else
            output.warnings.push_back({writer.error().cause, file});
    };
    job.forEachRoom([&](const ResolvedRoom& room, Output& output) {
        const Picture picture{
            blank.options, pictureBounds(room), {{std::make_shared<const ResolvedRoom>(room), {}}}, blank.images};
        const std::string file = room.room->name + ".png";
        const Size size = picture.size().value_or(Size(largestSide));
        if (static_cast<double>(size.x) * size.y > 1 << 21)
            return add(output, file, picture);
        // A small picture is only a strip or two, and is made now, on the core that this room has.
        std::string bytes;
        streamPng(
            size, [&](QImage& part, Point origin) { picture.draw(part, origin); },
            [&](std::string_view piece) { bytes += piece; });
        output.files.write(file, std::move(bytes));
    });
    blank.addFaults(job.warnings);
    const Resolver resolver(job.project);
    for (const auto& [name, site] : job.project.sites)
        add(job, "sites/" + name + ".png", pictureFor(resolver, {Subject::Kind::Site, name}, blank, job.warnings));
    for (const auto& [name, world] : job.project.worlds)
        add(job, "worlds/" + name + ".png", pictureFor(resolver, {Subject::Kind::World, name}, blank, job.warnings));
    return {};
}

} // namespace rw
