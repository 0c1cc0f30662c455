#include "core/foreign/game_layout.h"
#include "core/render/embedded_images.h"
#include "core/render/images.h"
#include "importers/mfdb/game.h"

namespace rw::mfdb {
namespace {

struct Data {
    std::string type; ///< `image/png`.
    std::string bytes;
};

Result<Data> decodeUri(const std::string& uri)
{
    const std::size_t comma = uri.find(',');
    if (!uri.starts_with("data:") || comma == std::string::npos)
        return fail("it is the path '{}', and not a data URI", uri.substr(0, 80));
    const std::string head = uri.substr(5, comma - 5);
    const QByteArray body = QByteArray::fromPercentEncoding(QByteArray::fromStdString(uri.substr(comma + 1)));
    return Data{head.substr(0, head.find(';')),
                (head.ends_with(";base64") ? QByteArray::fromBase64(body) : body).toStdString()};
}

} // namespace

Result<> addSprite(Source& source, const std::string& name, const std::string& uri, Size frame, bool isSheet)
{
    const Result<Data> data = decodeUri(uri);
    const Result<QImage> image = data.and_then([&](const Data& own) {
        return drawEmbedded(own.type, own.bytes, isSheet ? std::nullopt : std::optional(frame),
                            [&](std::string_view what) {
                                source.warn(fmt::format("the sprite '{}' is drawn without {}", name, what));
                            });
    });
    if (!image) {
        source.warn(fmt::format("the sprite '{}' is drawn in a plain colour: {}", name, image.error().cause));
        return {};
    }
    // The sprite has one image. If that is not what the game had, an export gives the URI back for as long as it is
    // untouched.
    const bool isAsItWas = data->type.find("svg") == std::string::npos
                           && measureImage(data->bytes).value_or(Size()) == Size(image->width(), image->height());
    const std::string drawn = isAsItWas ? data->bytes : encodePng(*image);
    const std::string file =
        source.job
            .addImage(Path(usableName(name) + '.'
                           + (isAsItWas ? usableName(data->type.substr(data->type.find('/') + 1)) : "png")),
                      drawn, {})
            .asset;
    const Json notes = Json()
                           .add(isAsItWas ? "original" : "uri", isAsItWas ? file : uri)
                           .add("type", data->type)
                           .add("drawn", Id{}.derive(drawn).text());
    RW_TRY(const std::string placed,
           source.job.place(
               &Project::sprites, "sprite", name, source.job.partOf(source.path, name),
               [&](const std::string& own, Id id) {
                   return Result<SpriteSheet>(SpriteSheet{
                       .id = id, .name = own, .file = file, .frameSize = frame, .extras = Json().add(notesKey, notes)});
               }));
    if (placed != name)
        source.warn(fmt::format("the project has a sprite '{}' already, so this one is '{}'", name, placed));
    return {};
}

} // namespace rw::mfdb
