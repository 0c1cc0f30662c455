#include "core/mesh/gltf_loading.h"

#include "core/base/text.h"
#include "core/json/json_fields.h"
#include "core/mesh/model_files.h"

namespace rw {
namespace {

/// tinygltf finds a model's other files through this, and so never opens one itself.
struct CompanionFiles {
    std::map<std::string, std::string> byUri; ///< With the escapes undone as it undoes them.

    tinygltf::FsCallbacks callbacks()
    {
        return {
            [](const std::string& uri, void* self) { return static_cast<CompanionFiles*>(self)->byUri.contains(uri); },
            [](const std::string& uri, void*) { return uri; },
            [](std::vector<unsigned char>* bytes, std::string*, const std::string& uri, void* self) {
                const std::string& own = static_cast<CompanionFiles*>(self)->byUri.at(uri);
                bytes->assign(own.begin(), own.end());
                return true;
            },
            [](std::string*, const std::string&, const std::vector<unsigned char>&, void*) { return false; }, this};
    }
};

/// tinygltf follows some numbers without looking at them first.
Result<> checkIndexes(const Json& json)
{
    const auto check = [&json](const Json& index, const char* list, std::string_view kind) -> Result<> {
        const long long number = index.integer().value_or(-1);
        if (!index.isNull() && (number < 0 || number >= std::ssize(json[list].items())))
            return fail("it refers to {} {}, which it does not have", kind, toText(index));
        return {};
    };
    for (const char* list : {"accessors", "images"}) {
        for (const Json& each : json[list].items())
            RW_CHECK(check(each["bufferView"], "bufferViews", "buffer view"));
    }
    const auto bytesOf = [](const Json& number) {
        return number.isNull() ? 0 : std::min(number.integer().value_or(-1), 1LL << 40);
    };
    for (const Json& buffer : json["buffers"].items()) {
        if (bytesOf(buffer["byteLength"]) < 1)
            return fail("a buffer has no length");
    }
    for (const Json& view : json["bufferViews"].items()) {
        RW_CHECK(check(view["buffer"], "buffers", "buffer"));
        const long long offset = bytesOf(view["byteOffset"]);
        const long long length = bytesOf(view["byteLength"]);
        if (view["buffer"].isNull() || offset < 0 || length < 1
            || offset + length > bytesOf(json["buffers"].items()[*view["buffer"].integer()]["byteLength"]))
            return fail("a buffer view is not inside its buffer");
    }
    for (const Json& mesh : json["meshes"].items()) {
        for (const Json& primitive : mesh["primitives"].items()) {
            std::vector<Json> used{primitive["indices"]};
            std::ranges::copy(primitive["attributes"].items(), std::back_inserter(used));
            for (const Json& target : primitive["targets"].items())
                std::ranges::copy(target.items(), std::back_inserter(used));
            for (const Json& accessor : used)
                RW_CHECK(check(accessor, "accessors", "accessor"));
        }
    }
    return {};
}

} // namespace

Result<tinygltf::Model> loadModel(const ByName<Asset>& assets, const std::string& file, const std::string& bytes)
{
    constexpr std::string_view understood[] = {"KHR_materials_unlit", "KHR_mesh_quantization", "KHR_texture_transform",
                                               "KHR_lights_punctual", "KHR_materials_emissive_strength"};
    RW_TRY(const Json json, jsonOfModel(bytes));
    if (!json["asset"]["version"].text().starts_with("2."))
        return fail("it is not glTF 2");
    for (const Json& extension : json["extensionsRequired"].items()) {
        if (std::ranges::count(understood, extension.text()) == 0)
            return fail("it needs the extension {}; export it again without that", extension.text());
    }
    RW_CHECK(checkIndexes(json));
    CompanionFiles companions;
    for (const char* list : {"buffers", "images"}) {
        for (const Json& each : json[list].items()) {
            const std::string& uri = each["uri"].text();
            if (!each["uri"].isString() || uri.starts_with("data:"))
                continue;
            RW_TRY(const std::string path, fileOfUri(file, uri));
            // An image is missed only if it is drawn.
            if (!assets.contains(path) && list == std::string_view("images"))
                continue;
            if (!assets.contains(path))
                return fail("it needs '{}', which is missing", path);
            std::string asAsked = uri;
            std::ranges::replace(asAsked, '+', ' ');
            RW_TRY(companions.byUri[withoutPercentEscapes(asAsked)], (*assets.find(path))->read());
        }
    }
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(companions.callbacks());
    loader.SetImageLoader(
        [](tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* data, int size,
           void*) {
            image->image.assign(data, data + size);
            return true;
        },
        nullptr);
    tinygltf::Model model;
    std::string error;
    std::string warning;
    const std::string text = bytes.starts_with("glTF") ? "" : toText(json);
    bool isRead = false;
    try {
        isRead = text.empty()
                     ? loader.LoadBinaryFromMemory(&model, &error, &warning,
                                                   reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size())
                     : loader.LoadASCIIFromString(&model, &error, &warning, text.data(), text.size(), "");
    } catch (const std::exception&) {
        error.clear();
    }
    if (!isRead)
        return fail("{}",
                    error.empty()
                        ? "it is not valid glTF"
                        : trimmed(std::string_view(error).substr(0, std::min(error.find('\n'), std::size_t{200}))));
    return model;
}

} // namespace rw
