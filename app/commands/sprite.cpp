#include "app/command.h"
#include "core/base/limits.h"
#include "core/pixels/drawing.h"
#include "core/render/aseprite.h"
#include "core/render/images.h"
#include "core/render/qt_types.h"

namespace rw::app {

namespace {

struct LoadedSprite {
    SpriteSheet sheet;
    QImage image;
    int columns;
    int frames;
};

Result<LoadedSprite> loadSprite(const Arguments& arguments, const std::string& name)
{
    RW_TRY(const Project project, loadProject(arguments).map(withAsepriteFollowed));
    const SpriteSheet* sprite = project.sprite(name);
    const Shared<Asset>* asset = sprite ? project.assets.find(sprite->file) : nullptr;
    if (!asset)
        return sprite ? fail("the image '{}' is missing", sprite->file) : fail("the project has no sprite '{}'", name);
    RW_TRY(const QImage image, inFile(sprite->file, (*asset)->read().and_then(decodeUnchanged)));
    const Size size(image.width(), image.height());
    return LoadedSprite{*sprite, image,
                        std::max(SheetGrid{sprite->frameSize, sprite->margin, sprite->spacing}.countIn(size).x, 1),
                        frameCountOf(*sprite, size)};
}

Result<> showSprite(const Arguments& arguments)
{
    RW_TRY(const LoadedSprite sprite, loadSprite(arguments, arguments.text("NAME")));
    const Size size = sprite.sheet.frameSize;
    Json animations = Json::object(Json::Layout::Block);
    std::string lines = fmt::format("Frames: {}, of {}x{}\n", sprite.frames, size.x, size.y);
    for (const Animation& animation : sprite.sheet.animations) {
        Json frames = Json::array();
        Json times = Json::array();
        for (std::size_t index = 0; index < animation.frames.size(); ++index) {
            frames.push(animation.frames[index].y * sprite.columns + animation.frames[index].x);
            times.push(animation.timeOf(index));
        }
        lines += fmt::format("{}: frames {}, for {} ms\n", animation.name, toText(frames), toText(times));
        animations.add(animation.name,
                       Json::object().add("frames", std::move(frames)).add("milliseconds", std::move(times)));
    }
    const Json json = Json::object(Json::Layout::Block)
                          .add("frameWidth", size.x)
                          .add("frameHeight", size.y)
                          .add("frames", sprite.frames)
                          .add("animations", std::move(animations));
    fmt::print("{}", arguments.has("--json") ? toFileText(json) : lines);
    return {};
}

} // namespace

Result<> renderSprite(const Arguments& arguments)
{
    RW_TRY(const LoadedSprite sprite, loadSprite(arguments, arguments.text("--sprite")));
    const int frame = arguments.integer("--frame", 0);
    if (frame < 0 || frame >= sprite.frames)
        return fail("the sprite '{}' has the frames 0 to {}", sprite.sheet.name, sprite.frames - 1);
    const Vec size = glm::max(Vec(sprite.sheet.frameSize) * arguments.number("--scale", 1), Vec(1));
    if (std::max(size.x, size.y) > limits::imageSide)
        return fail("at that scale it would be past the limit of {} pixels a side", limits::imageSide);
    const QImage picture =
        sprite.image.copy(toQt(sprite.sheet.regionOf({frame % sprite.columns, frame / sprite.columns})));
    return writeOutput(arguments.text("--out"), encodePng(picture.scaled(rounded(size).x, rounded(size).y)), arguments);
}

Commands spriteCommands()
{
    return {{"sprite", "Look at sprites", "sprite show hero"},
            {"sprite show",
             "List a sprite's frames and animations",
             "sprite show hero --json",
             {{"NAME", "The sprite"}, {"--json", "As one JSON value", Form::Flag}},
             showSprite}};
}

} // namespace rw::app
