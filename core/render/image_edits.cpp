#include "core/render/image_edits.h"

#include "core/base/hash.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/edit/rewriting.h"
#include "core/foreign/linked.h"
#include "core/model/names.h"
#include "core/render/images.h"
#include "core/terrain/stacked_rules.h"

#include <cstring>
#include <deque>
#include <filesystem>
#include <mutex>
#include <unordered_map>

namespace rw {

namespace {

using Original = DrawnImage::Original;

std::string extensionOf(const std::string& file)
{
    return foldCase(std::filesystem::path(file).extension().string());
}

Result<std::shared_ptr<const Original>> originalOf(const Project& project, const std::string& file)
{
    constexpr std::size_t mostKept = 6;
    static std::mutex mutex;
    static std::deque<std::shared_ptr<const Original>> kept;
    const Shared<Asset>* asset = project.assets.find(file);
    if (!asset)
        return fail("the image '{}' is missing", file);
    if ((*asset)->drawn)
        return (*asset)->drawn->original;
    const std::scoped_lock lock(mutex);
    if (const auto found = std::ranges::find(kept, *asset, [](const auto& each) { return each->asset; });
        found != kept.end())
        return *found;
    RW_TRY(const QImage image, inFile(file, (*asset)->read().and_then(decodeUnchanged)));
    kept.push_front(std::make_shared<const Original>(Original{*asset, pixelsIn(image)}));
    kept.resize(std::min(kept.size(), mostKept));
    return kept.front();
}

/// With the palette of the original, and the same index for each pixel that has its old colour. Null if the original
/// has no palette, or the colours are too many.
QImage indexedLike(const std::string& original, const QImage& image)
{
    constexpr std::size_t colorTypeAt = 25;
    if (original.size() <= colorTypeAt || original[colorTypeAt] != 3)
        return {};
    const QImage old =
        QImage::fromData(QByteArray::fromStdString(original), "png").convertToFormat(QImage::Format_Indexed8);
    QList<QRgb> table = old.colorTable();
    std::unordered_map<Pixel, uchar> indexes;
    for (qsizetype index = table.size(); index-- > 0;)
        indexes[seen(table[index])] = static_cast<uchar>(index);
    QImage indexed(image.size(), QImage::Format_Indexed8);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Pixel pixel = image.pixel(x, y);
            if (indexes.try_emplace(seen(pixel), static_cast<uchar>(table.size())).second)
                table.append(pixel);
            if (table.size() > 256)
                return {};
            indexed.scanLine(y)[x] =
                old.valid(x, y) && old.pixel(x, y) == pixel ? old.constScanLine(y)[x] : indexes[seen(pixel)];
        }
    }
    indexed.setColorTable(table);
    return indexed;
}

Asset assetOfDrawing(const std::shared_ptr<const DrawnImage>& drawn, Id revision)
{
    struct Encoded {
        std::once_flag once;
        std::string bytes;
    };
    const auto read = [drawn, encoded = std::make_shared<Encoded>()]() -> Result<std::string> {
        std::call_once(encoded->once, [&] {
            const QImage image = imageOf(drawn->pixels, drawn->pixels.area());
            const QImage indexed = indexedLike(drawn->original->asset->read().value_or(""), image);
            encoded->bytes = encodePng(indexed.isNull() ? image : indexed);
            drawn->hashOfBytes = hashOf(encoded->bytes).value;
        });
        return encoded->bytes;
    };
    return {read, revision, drawn};
}

/// It depends only on the pixels, and not on how they came about, but takes only the chunks that have changed.
Id revisionAfter(Id revision, const Pixels& before, const Pixels& after)
{
    const auto hashOfPart = [](Point place, std::string_view bytes) {
        return hashOf(bytes).derive(fmt::format("{} {}", place.x, place.y)).value;
    };
    revision.value ^= hashOfPart(before.size, {}) ^ hashOfPart(after.size, {});
    before.colors.chunks().diff(after.colors.chunks(), [&](ChunkKey key, const auto* old, const auto* now) {
        for (const auto* chunk : {old, now})
            revision.value ^=
                chunk ? hashOfPart({key.column, key.row},
                                   {reinterpret_cast<const char*>((*chunk)->data()), sizeof(Grid<Pixel>::Chunk)})
                      : 0;
    });
    return revision;
}

/// LDtk's rules put nothing under a tile that has no clear pixel.
Tileset withOpaqueTilesNoted(Tileset tileset, const Pixels& before, const Pixels& after)
{
    const SheetGrid grid{tileset.tileSize, tileset.margin, tileset.spacing};
    const std::span<Json> rows = tileset.extras.edit(opaqueTilesKey).editItems();
    for (const Rect& area : before.colors.changedCells(after.colors)) {
        CellSet::rectangle(
            Rect::between(glm::max(grid.cellAt(area.origin()), Point(0)), grid.cellAt(area.end() - 1) + 1))
            .forEach([&](Point cell) {
                std::string row = cell.y < std::ssize(rows) ? rows[cell.y].text() : "";
                if (cell.x >= std::ssize(row))
                    return;
                row[cell.x] = std::ranges::all_of(blockOf(after, grid.regionOf(cell)).cells,
                                                  [](Pixel pixel) { return pixel >> 24 == 255; })
                                  ? '1'
                                  : '0';
                rows[cell.y] = row;
            });
    }
    return tileset;
}

} // namespace

Pixels pixelsIn(const QImage& image)
{
    const QImage plain = image.convertToFormat(QImage::Format_ARGB32);
    const Size size(image.width(), image.height());
    return {size, Grid<Pixel>::fromRowsInParallel(size, [&plain](int y, std::span<Pixel> row) {
                std::memcpy(row.data(), plain.constScanLine(y), row.size_bytes());
            })};
}

QImage imageOf(const Pixels& pixels, const Rect& area)
{
    QImage image(area.width, area.height, QImage::Format_ARGB32);
    pixels.colors.forEachRow(area, [&](int y, std::span<const Pixel> row) {
        std::memcpy(image.scanLine(y - area.y), row.data(), row.size_bytes());
    });
    return image;
}

Result<Pixels> pixelsOf(const Project& project, const std::string& file)
{
    RW_TRY(const auto original, originalOf(project, file));
    const Asset& asset = **project.assets.find(file);
    return asset.drawn ? asset.drawn->pixels : original->pixels;
}

bool canBeDrawnOn(const std::string& file)
{
    return extensionOf(file) == ".png" && !file.starts_with(madeAssetsFolder);
}

Result<Project> withPixels(const Project& project, const std::string& file, Pixels pixels)
{
    if (!canBeDrawnOn(file))
        return fail("'{}' is read only here; make a PNG copy to draw on", file);
    if (std::min(pixels.size.x, pixels.size.y) < 1 || std::max(pixels.size.x, pixels.size.y) > limits::imageSide)
        return fail("an image must be from 1 to {} pixels a side", limits::imageSide);
    RW_TRY(auto original, originalOf(project, file));
    const Asset& old = **project.assets.find(file);
    const Pixels& before = old.drawn ? old.drawn->pixels : original->pixels;
    const Id revision = revisionAfter(old.revision, before, pixels);
    if (revision == old.revision)
        return project;
    Project changed =
        before.size == pixels.size ? project : withEach(project, &Project::tilesets, [&](Tileset& tileset) {
            tileset.noteImageSize(file, pixels.size);
        });
    for (const auto& [name, tileset] : ByName<Tileset>(changed.tilesets)) {
        if (tileset->file != file || !tileset->extras.find(opaqueTilesKey))
            continue;
        if (const Tileset noted = withOpaqueTilesNoted(*tileset, before, pixels); noted != *tileset)
            changed = changed.with(noted);
    }
    if (revision == original->asset->revision) {
        changed.assets = changed.assets.with(file, original->asset);
        return changed;
    }
    const auto drawn = std::make_shared<DrawnImage>();
    drawn->pixels = std::move(pixels);
    drawn->original = std::move(original);
    changed.assets = changed.assets.with(file, assetOfDrawing(drawn, revision));
    return changed;
}

Result<AddedAsset> addImage(const Project& project, const std::string& stem, const Pixels& pixels, IdSource& ids)
{
    if (std::min(pixels.size.x, pixels.size.y) < 1 || std::max(pixels.size.x, pixels.size.y) > limits::imageSide)
        return fail("an image must be from 1 to {} pixels a side", limits::imageSide);
    const std::string name = unusedName(usableName(stem), [&project](const std::string& each) {
        return findIgnoringCase(project.assets, "assets/" + each + ".png") != nullptr;
    });
    return addAsset(project, name + ".png", encodePng(imageOf(pixels, pixels.area())), ids);
}

Result<AddedAsset> withPngCopy(const Project& project, const std::string& file, IdSource& ids)
{
    RW_TRY(const Pixels pixels, pixelsOf(project, file));
    RW_TRY(AddedAsset copy, addImage(project, std::filesystem::path(file).stem().string(), pixels, ids));
    copy.project = withImageSwapped(copy.project, file, copy.file);
    return copy;
}

Result<Project> withoutAsepriteFiles(Project project)
{
    for (const auto& [file, asset] : ByName<Asset>(project.assets)) {
        IdSource ids(Id{}.derive(file).value);
        // One that is damaged has been warned of, and goes as it is.
        if (const Result<AddedAsset> copy = extensionOf(file).starts_with(".ase") && assetTypeOf(file) == "image"
                                                ? withPngCopy(project, file, ids)
                                                : fail("")) {
            RW_TRY(project, assetUses(copy->project).contains(file) ? copy->project : removeAsset(copy->project, file));
        }
    }
    return project;
}

Result<Project> withColorChanged(Project project, Color from, Color to, const std::string& only)
{
    const auto change = [&](const std::string& file, const Pixels& pixels) {
        return withPixels(project, file, recolored(pixels, pixelOf(from), pixelOf(to)));
    };
    if (!only.empty())
        return pixelsOf(project, only).and_then([&](const Pixels& pixels) { return change(only, pixels); });
    for (const auto& [file, asset] : ByName<Asset>(project.assets)) {
        if (const Result<Pixels> pixels = canBeDrawnOn(file) ? pixelsOf(project, file) : fail("")) {
            RW_TRY(project, change(file, *pixels));
        }
    }
    if (Settings settings = *project.settings; std::ranges::count(settings.palette, from) > 0) {
        std::ranges::replace(settings.palette, from, to);
        project.settings = std::move(settings);
    }
    return project;
}

SheetGrid gridOfImage(const Project& project, const std::string& file, Size imageSize)
{
    for (const auto& [name, tileset] : project.tilesets) {
        if (tileset->file == file)
            return {tileset->tileSize, tileset->margin, tileset->spacing};
    }
    for (const auto& [name, sprite] : project.sprites) {
        if (sprite->file == file)
            return {sprite->frameSize, sprite->margin, sprite->spacing};
    }
    return {glm::max(imageSize, Size(1))};
}

} // namespace rw
