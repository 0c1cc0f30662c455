#include "core/base/limits.h"
#include "core/json/json_scanner.h"
#include "core/model/names.h"
#include "core/render/aseprite.h"
#include "core/render/image_edits.h"
#include "core/render/images.h"
#include "importers/formats.h"
#include "importers/import_job.h"

#include <algorithm>

namespace rw {

namespace {

/// A number that is missing or absurd is 0.
int pixelsIn(const Json& json)
{
    const long long number = json.integer().value_or(0);
    return std::abs(number) <= limits::imageSide ? static_cast<int>(number) : 0;
}

Rect rectIn(const Json& json)
{
    return {pixelsIn(json["x"]), pixelsIn(json["y"]), std::max(pixelsIn(json["w"]), 0),
            std::max(pixelsIn(json["h"]), 0)};
}

/// All but its pixels.
Result<Aseprite> describedIn(const Json& sheet)
{
    constexpr long long mostPixels = 1 << 26;
    Aseprite file;
    for (const Json& frame : sheet["frames"].items()) {
        file.size = glm::max(file.size, rectIn(frame[frame.find("sourceSize") ? "sourceSize" : "frame"]).size());
        file.frames.push_back({static_cast<int>(std::clamp(frame["duration"].integer().value_or(100), 1LL, 65'535LL))});
    }
    const int count = static_cast<int>(file.frames.size());
    if (file.size.x < 1 || file.size.y < 1 || 1LL * file.size.x * file.size.y * count > mostPixels)
        return fail("it has no frames, or more than 64 million pixels of them");
    constexpr std::array<std::string_view, 4> directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    for (const Json& tag : sheet["meta"]["frameTags"].items()) {
        const int last = std::clamp(pixelsIn(tag["to"]), 0, count - 1);
        file.tags.push_back(
            {tag["name"].text(), std::clamp(pixelsIn(tag["from"]), 0, last), last,
             static_cast<int>((std::ranges::find(directions, tag["direction"].text()) - directions.begin()) % 4),
             std::max(pixelsIn(parseJson(tag["repeat"].text()).value_or(Json())), 0)});
    }
    for (const Json& slice : sheet["meta"]["slices"].items()) {
        if (const std::span<const Json> keys = slice["keys"].items(); !keys.empty())
            file.slices.push_back(
                {slice["name"].text(), rectIn(keys[0]["bounds"]),
                 keys[0].find("pivot") ? std::optional(rectIn(keys[0]["pivot"]).origin()) : std::nullopt});
    }
    return file;
}

Result<> addSprite(ImportJob& job, const Path& path, const std::string& image, const Aseprite& file)
{
    RW_TRY(const std::string placed,
           job.place(&Project::sprites, "sprite", path.stem().string(), path, [&](const std::string& name, Id id) {
               return Result<SpriteSheet>(
                   following({.id = id, .name = name, .file = image, .frameSize = file.size}, file));
           }));
    job.result.sprites.push_back(placed);
    job.project() = withAsepriteFollowed(job.project());
    return {};
}

} // namespace

Result<> importAseprite(ImportJob& job, const Path& file)
{
    RW_TRY(const std::string bytes, readFile(file));
    RW_CHECK(checkImage(bytes));
    RW_TRY(const Aseprite read, readAseprite(bytes));
    return addSprite(job, file, job.addImage(file, {}).asset, read);
}

Result<> importAsepriteSheet(ImportJob& job, const Path& file,
                             std::string text) // NOLINT(performance-unnecessary-value-param): as every format's.
{
    RW_TRY(const Json sheet, parseJson(text));
    RW_TRY(const Aseprite described, describedIn(sheet));
    std::string written = sheet["meta"]["image"].text();
    std::ranges::replace(written, '\\', '/');
    // Aseprite may name the image by its whole path on the artist's machine.
    const Path beside = file.parent_path() / Path(written).filename();
    const Path image = isFile(file.parent_path() / written) ? file.parent_path() / written : beside;
    RW_TRY(const QImage packed, inFile(image.string(), readFile(image).and_then(decodeUnchanged)));

    // Its frames may be trimmed and packed anyhow, and a sprite's are on a grid.
    const Pixels source = pixelsIn(packed);
    Pixels frames{described.sheetSize()};
    for (int index = 0; const Json& frame : sheet["frames"].items()) {
        const Rect region = rectIn(frame["frame"]);
        const Rect within = Rect::at(rectIn(frame["spriteSourceSize"]).origin(), region.size());
        if (region.intersected(source.area()) != region || within.intersected(Rect::at({}, described.size)) != within
            || frame["rotated"].isTrue())
            return fail("frame {} is turned, or lies outside the image '{}'", index + 1, image.filename().string());
        frames = withBlock(std::move(frames), blockOf(source, region),
                           described.cellOf(index++) * described.size + within.origin());
    }
    return addSprite(
        job, file,
        job.addImage(Path(usableName(file.stem().string()) + ".png"), encodePng(imageOf(frames, frames.area())), {})
            .asset,
        described);
}

} // namespace rw
