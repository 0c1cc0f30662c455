#include "core/base/text.h"
#include "core/edit/rewriting.h"
#include "core/model/names.h"
#include "core/pixels/drawing.h"
#include "core/render/aseprite.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace rw {

namespace {

/// In a sprite's extras: the `revision` of the file that it followed last, its `size`, how many `frames` it has, and
/// its `slices`.
constexpr char asepriteKey[] = "aseprite";

/// Each way of a ping-pong is a pass, and the frame at which it turns is shown once.
std::vector<int> framesOfTag(const Aseprite::Tag& tag)
{
    constexpr std::size_t most = 4096;
    const bool bounces = tag.direction >= 2;
    std::vector<int> frames;
    const int passes = tag.repeats > 0 ? tag.repeats : bounces ? 2 : 1;
    for (int pass = 0; pass < passes && frames.size() < most; ++pass) {
        const bool backwards = (tag.direction + (bounces ? pass : 0)) % 2 == 1;
        for (int step = bounces && pass > 0 ? 1 : 0; step <= tag.last - tag.first; ++step)
            frames.push_back(backwards ? tag.last - step : tag.first + step);
    }
    if (bounces && tag.repeats == 0 && frames.size() > 1)
        frames.pop_back();
    return frames;
}

std::vector<Animation> animationsOf(const Aseprite& file)
{
    constexpr std::size_t mostTags = 1000;
    constexpr std::size_t mostFramesInAll = 1 << 16;
    const std::vector<Aseprite::Tag> whole{{"idle", 0, static_cast<int>(file.frames.size()) - 1}};
    std::vector<Animation> animations;
    std::set<std::string> names;
    std::size_t framesInAll = 0;
    for (const Aseprite::Tag& tag : file.tags.empty() && file.frames.size() > 1 ? whole : file.tags) {
        if (animations.size() == mostTags || framesInAll > mostFramesInAll)
            break;
        const std::string wanted = QString::fromStdString(tag.name).toStdString();
        Animation animation{.name =
                                unusedName(wanted.empty() ? "tag" : wanted,
                                           [&names](const std::string& each) { return !names.insert(each).second; }),
                            .loops = tag.repeats == 0};
        std::vector<int> times;
        for (const int frame : framesOfTag(tag)) {
            animation.frames.push_back(file.cellOf(frame));
            times.push_back(file.frames[frame].milliseconds);
        }
        framesInAll += times.size();
        animation.setTimes(std::move(times));
        animations.push_back(std::move(animation));
    }
    return animations;
}

bool isOfAseprite(const SpriteSheet& sprite)
{
    const std::string name = foldCase(sprite.file);
    return name.ends_with(".ase") || name.ends_with(".aseprite");
}

} // namespace

SpriteSheet following(SpriteSheet sprite, const Aseprite& file)
{
    constexpr std::size_t mostSlices = 256;
    const int last = static_cast<int>(file.frames.size()) - 1;
    const Json& before = sprite.extras[asepriteKey];
    if (last > 0 || !file.tags.empty() || before["frames"].integer() > 1)
        sprite.animations = animationsOf(file);
    if (last > 0 || !file.tags.empty() || before["size"] == Json(sprite.frameSize)) {
        sprite.frameSize = file.size;
        sprite.margin = sprite.spacing = 0;
    }
    Json slices = Json::object();
    for (const Aseprite::Slice& slice : file.slices | std::views::take(mostSlices) | std::views::reverse) {
        slices.set(
            QString::fromStdString(slice.name).toStdString(),
            Json::array().push(slice.bounds.x).push(slice.bounds.y).push(slice.bounds.width).push(slice.bounds.height));
        sprite.hitbox = foldCase(slice.name) == "hitbox" ? slice.bounds : sprite.hitbox;
        sprite.origin = slice.pivot
                            ? glm::clamp(slice.bounds.origin() + *slice.pivot - file.size / 2, -file.size, file.size)
                            : sprite.origin;
    }
    sprite.extras.set(asepriteKey, Json::object()
                                       .add("size", file.size)
                                       .add("frames", last + 1)
                                       .addUnless(Json::object(), "slices", std::move(slices)));
    return sprite;
}

bool followsAseprite(const SpriteSheet& sprite)
{
    return sprite.extras.find(asepriteKey) && isOfAseprite(sprite);
}

Project withAsepriteFollowedBy(const Project& project, const std::string& sprite)
{
    SpriteSheet marked = *project.sprite(sprite);
    marked.extras.set(asepriteKey, Json::object());
    return isOfAseprite(marked) ? withAsepriteFollowed(project.with(marked)) : project;
}

Project withAsepriteFollowed(const Project& project)
{
    return withEach(project, &Project::sprites, [&project](SpriteSheet& sprite) {
        const Shared<Asset>* asset = followsAseprite(sprite) ? project.assets.find(sprite.file) : nullptr;
        if (!asset || sprite.extras[asepriteKey]["revision"].text() == (*asset)->revision.text())
            return;
        const std::string bytes = (*asset)->read().value_or("");
        if (const Result<Aseprite> file = readAseprite(bytes)) {
            sprite = following(std::move(sprite), *file);
            sprite.extras.edit(asepriteKey).set("revision", (*asset)->revision.text());
        }
    });
}

int frameCountOf(const SpriteSheet& sprite, Size imageSize)
{
    const Size cells = SheetGrid{sprite.frameSize, sprite.margin, sprite.spacing}.countIn(imageSize);
    // Only its last row can have cells that are no frames.
    const long long own = sprite.extras[asepriteKey]["frames"].integer().value_or(0);
    return own > 1LL * cells.x * (cells.y - 1) && own < 1LL * cells.x * cells.y ? static_cast<int>(own)
                                                                                : cells.x * cells.y;
}

} // namespace rw
