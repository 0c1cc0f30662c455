#include "core/store/common_fields.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

constexpr IntRange aroundImage{-limits::imageSide, limits::imageSide};

Animation readAnimation(const Json& json, JsonFaults& faults)
{
    JsonFields fields(json, faults);
    Animation animation{.name = fields.text("name"),
                        .milliseconds = fields.integer("ms", {1, anyInteger.high}),
                        .loops = fields.flag("loop", true)};
    for (const Json& pair : fields.list("frames")) {
        const Vec frame = toVec(pair).value_or(Vec(-1));
        if (frame != Vec(floored(frame)) || !Rect::at({}, Size(limits::imageSide)).contains(floored(frame)))
            faults.reject(pair, "a frame must be a column and a row of the sheet");
        animation.frames.push_back(floored(frame));
    }
    for (const Json& time : fields.list("times")) {
        if (const long long each = time.integer().value_or(0); each < 1 || each > anyInteger.high)
            faults.reject(time, "a frame's time must be a whole number of milliseconds, from 1");
        else
            animation.times.push_back(static_cast<int>(each));
    }
    animation.extras = fields.rest();
    return animation;
}

} // namespace

std::string fileText(const SpriteSheet& sprite)
{
    Json animations = Json::array(Json::Layout::Block);
    for (const Animation& animation : sprite.animations) {
        Json frames = Json::array();
        for (const Point frame : animation.frames)
            frames.push(frame);
        Json json = Json::object().add("name", animation.name).add("ms", animation.milliseconds);
        Json times = Json::array();
        for (const int time : animation.times)
            times.push(time);
        animations.push(json.addUnless(Json::array(), "times", std::move(times))
                            .addUnless(true, "loop", animation.loops)
                            .add("frames", std::move(frames))
                            .addMissing(animation.extras));
    }
    Json file = fileHeader("sprite");
    file.add("id", sprite.id.text()).add("file", sprite.file).add("frameSize", sprite.frameSize);
    file.addUnless(0, "margin", sprite.margin)
        .addUnless(0, "spacing", sprite.spacing)
        .addUnless(Point{}, "origin", sprite.origin);
    file.addUnless(Point{}, "hitboxAt", sprite.hitbox.origin()).addUnless(Size{}, "hitboxSize", sprite.hitbox.size());
    return toFileText(file.addMissing(sprite.extras).add("animations", std::move(animations)));
}

Result<SpriteSheet> readSprite(std::string_view text, const std::string& name)
{
    return readProjectFile(text, "sprite", [&](JsonFields& file) {
        SpriteSheet sprite{.id = readId(file),
                           .name = name,
                           .file = file.text("file"),
                           .frameSize = file.point("frameSize", pixelSizeRange),
                           .margin = file.integer("margin", withinImage, 0),
                           .spacing = file.integer("spacing", withinImage, 0),
                           .origin = file.point("origin", aroundImage, Point{}),
                           .hitbox = Rect::at(file.point("hitboxAt", aroundImage, Point{}),
                                              file.point("hitboxSize", withinImage, Size{}))};
        for (const Json& json : file.list("animations"))
            sprite.animations.push_back(readAnimation(json, file.faults()));
        sprite.extras = file.rest();
        return sprite;
    });
}

} // namespace rw
