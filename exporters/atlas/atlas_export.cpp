#include "exporters/atlas/atlas_export.h"

#include "core/base/limits.h"
#include "core/edit/asset_edits.h"
#include "core/edit/object_edits.h"
#include "core/geometry/rect_packing.h"
#include "core/model/names.h"
#include "core/render/qt_types.h"
#include "core/resolve/baking.h"

#include <QHash>

#include <set>

namespace rw {
namespace {

constexpr Json::Layout block = Json::Layout::Block;

using TileNames = std::set<std::pair<std::string, TileKey>>;

TileNames tilesInRooms(const Project& project)
{
    TileNames used;
    for (const auto& [name, room] : project.rooms) {
        for (const Shared<Layer>& layer : room->layers) {
            const auto* tiles = layer->as<TileLayer>();
            if (!tiles)
                continue;
            std::set<TileCell> cells;
            tiles->cells.forEachIn(room->cellsOf(*layer), [&](Point, TileCell cell) { cells.insert(cell); });
            for (const LooseTile& loose : tiles->loose)
                cells.insert(loose.tile);
            for (const TileCell cell : cells)
                used.emplace(tiles->tileOf(cell).tileset, tiles->tileOf(cell).key);
        }
        forEachObject(*room,
                      [&](const Layer&, const Object& object) { used.emplace(object.tile.tileset, object.tile.key); });
    }
    for (const auto& [name, key] : TileNames(used)) {
        const Tileset* tileset = project.tileset(name);
        for (const AnimationFrame& frame :
             tileset && tileset->details(key) ? tileset->details(key)->frames : std::vector<AnimationFrame>())
            used.emplace(name, frame.tile);
    }
    return used;
}

/// The frames by name, and the different pictures that they show.
struct Gathered {
    struct Frame {
        std::string name;
        std::size_t picture;
        Vec pivot;
    };

    std::vector<Frame> frames;
    std::vector<QImage> pictures;
    Warnings warnings;
    QHash<std::pair<int, QByteArray>, std::size_t> byPixels;

    void add(std::string name, const QImage& sheet, const Rect& region, Vec pivot, bool evenIfBlank)
    {
        if (region.empty() || !sheet.rect().contains(toQt(region))) {
            if (!sheet.isNull())
                warnings.push_back({fmt::format("'{}' is outside its image, and is left out", name)});
            return;
        }
        const QImage picture = sheet.copy(toQt(region));
        const QByteArray pixels(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
        if (!evenIfBlank && pixels.count('\0') == pixels.size())
            return;
        const std::size_t index = byPixels.value({region.width, pixels}, pictures.size());
        if (index == pictures.size()) {
            byPixels.insert({region.width, pixels}, index);
            pictures.push_back(picture);
        }
        frames.push_back({std::move(name), index, pivot});
    }
};

void addTiles(Gathered& gathered, const Project& project, const Tileset& tileset, const std::optional<TileNames>& used,
              ImageLibrary& images)
{
    std::vector<TileKey> keys;
    for (int index = 0; !tileset.isCollection() && index < tileset.gridSize().x * tileset.gridSize().y; ++index)
        keys.push_back({.row = index / tileset.gridSize().x, .column = index % tileset.gridSize().x});
    for (const auto& [key, details] : tileset.tiles) {
        if (tileset.isCollection())
            keys.push_back(key);
    }
    for (const TileKey& key : keys) {
        if (used && !used->contains({tileset.name, key}))
            continue;
        const TilePicture picture = *tileset.pictureOf(key);
        gathered.add(fmt::format("tiles/{}/{}", tileset.name,
                                 key.image.empty() ? fmt::format("{},{}", key.column, key.row) : key.image),
                     images.image(project.assets, picture.file, {tileset.transparent}), picture.region, Vec(0.5),
                     used.has_value());
    }
}

void addFrames(Gathered& gathered, const Project& project, const SpriteSheet& sprite, ImageLibrary& images)
{
    const QImage sheet = images.image(project.assets, sprite.file, {});
    const Vec pivot = -sprite.boxAt({}).origin() / Vec(sprite.frameSize);
    if (sprite.animations.empty())
        gathered.add("sprites/" + sprite.name, sheet, sprite.regionOf({}), pivot, true);
    for (const Animation& animation : sprite.animations) {
        for (std::size_t index = 0; index < animation.frames.size(); ++index)
            gathered.add(fmt::format("sprites/{}/{}/{}", sprite.name, animation.name, index), sheet,
                         sprite.regionOf(animation.frames[index]), pivot, true);
    }
}

void drawExtruded(QImage& page, const QImage& picture, Point at, int extrusion)
{
    for (int y = -extrusion; y < picture.height() + extrusion; ++y) {
        const auto* from = reinterpret_cast<const QRgb*>(picture.constScanLine(std::clamp(y, 0, picture.height() - 1)));
        QRgb* to = reinterpret_cast<QRgb*>(page.scanLine(at.y + y)) + at.x;
        for (int x = -extrusion; x < picture.width() + extrusion; ++x)
            to[x] = from[std::clamp(x, 0, picture.width() - 1)];
    }
}

Json sizeJson(QSize size)
{
    return Json::object().add("w", size.width()).add("h", size.height());
}

Json frameJson(Point at, QSize size, Vec pivot)
{
    const auto rectAt = [&](Point corner) {
        return Json::object().add("x", corner.x).add("y", corner.y).addMissing(sizeJson(size));
    };
    Json json = Json::object().add("frame", rectAt(at)).add("rotated", false).add("trimmed", false);
    json.add("spriteSourceSize", rectAt({})).add("sourceSize", sizeJson(size));
    return json.add("pivot", Json::object().add("x", pivot.x).add("y", pivot.y));
}

Json metaJson(const std::string& name, std::size_t page, std::size_t pages, QSize size)
{
    const auto stem = [&](std::size_t index) { return index == 0 ? name : fmt::format("{}-{}", name, index); };
    Json others = Json::array();
    for (std::size_t other = 1; other < pages && page == 0; ++other)
        others.push(stem(other) + ".json");
    Json meta =
        Json::object(block).add("app", "Roomwright").add("image", stem(page) + ".png").add("format", "RGBA8888");
    return meta.add("size", sizeJson(size))
        .add("scale", "1")
        .addUnless(Json::array(), "related_multi_packs", std::move(others));
}

Result<> checkOptions(const AtlasOptions& options)
{
    constexpr int widestMargin = 64;
    RW_CHECK(checkName(options.name));
    if (std::min(options.padding, options.extrusion) < 0 || std::max(options.padding, options.extrusion) > widestMargin)
        return fail("the padding and the extrusion must be from 0 to {} pixels", widestMargin);
    if (options.largestSide < 1 || options.largestSide > limits::imageSide)
        return fail("a page must be from 1 to {} pixels a side", limits::imageSide);
    return {};
}

} // namespace

Result<Atlas> packAtlas(const Project& project, const AtlasOptions& options, ImageLibrary& images)
{
    RW_CHECK(checkOptions(options));
    const std::optional<TileNames> used = options.usedOnly ? std::optional(tilesInRooms(baked(project))) : std::nullopt;
    Gathered gathered;
    const Project measured = withImagesMeasured(project);
    for (const auto& [name, tileset] : measured.tilesets)
        addTiles(gathered, project, *tileset, used, images);
    for (const auto& [name, sprite] : project.sprites)
        addFrames(gathered, project, *sprite, images);
    if (gathered.frames.empty())
        return fail("{}", nothingToPack);

    std::vector<Size> sizes(gathered.pictures.size());
    for (const Gathered::Frame& frame : gathered.frames) {
        const QImage& picture = gathered.pictures[frame.picture];
        const Size size = Size(picture.width(), picture.height()) + 2 * options.extrusion;
        if (std::max(size.x, size.y) > options.largestSide)
            return fail("'{}' needs {}x{}, and a page is at most {} pixels a side", frame.name, size.x, size.y,
                        options.largestSide);
        sizes[frame.picture] = size + options.padding;
    }
    // The padding after the last picture of a row or column falls off the page.
    const Packing packing = packRectangles(sizes, options.largestSide + options.padding);
    Atlas atlas{.frames = gathered.frames.size(), .pictures = sizes.size(), .warnings = images.faults()};
    std::ranges::copy(gathered.warnings, std::back_inserter(atlas.warnings));
    double area = 0;
    for (const Size size : packing.pages) {
        QImage& image = atlas.pages.emplace_back().image;
        image = QImage(size.x - options.padding, size.y - options.padding, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        area += 1.0 * image.width() * image.height();
    }
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        const QImage& picture = gathered.pictures[index];
        drawExtruded(atlas.pages[packing.spots[index].page].image, picture,
                     packing.spots[index].position + options.extrusion, options.extrusion);
        atlas.filled += 1.0 * picture.width() * picture.height() / area;
    }
    std::vector<Json> frames(atlas.pages.size(), Json::object(block));
    for (const auto& [name, picture, pivot] : gathered.frames)
        frames[packing.spots[picture].page].add(name, frameJson(packing.spots[picture].position + options.extrusion,
                                                                gathered.pictures[picture].size(), pivot));
    for (std::size_t page = 0; page < frames.size(); ++page)
        atlas.pages[page].description =
            Json::object(block)
                .add("frames", std::move(frames[page]))
                .add("meta", metaJson(options.name, page, frames.size(), atlas.pages[page].image.size()));
    return atlas;
}

Result<Outputs::Outcome> writeAtlas(const Atlas& atlas, const Path& folder, Clobber clobber)
{
    FileBatch files;
    for (const auto& [image, description] : atlas.pages) {
        Path file = description["meta"]["image"].text();
        files.write(file, encodePng(image));
        files.write(file.replace_extension(".json"), toFileText(description));
    }
    Outputs outputs;
    RW_CHECK(outputs.add(files, folder, Outputs::Record::InFolder));
    return outputs.commit(clobber);
}

} // namespace rw
