#pragma once

#include "core/mesh/light_map.h"

namespace rw {

class ImageLibrary;

/// A binary glTF file being put together. Its JSON is our own, since tinygltf's values would lose the nulls, empty
/// lists and large numbers of designers' properties.
class GlbFile {
public:
    explicit GlbFile(ImageLibrary& images) : m_images(images) {}

    // Each returns the place of what it has added.
    /// Parts whose materials are alike become one. Nothing if there are none.
    std::optional<std::size_t> addMesh(const std::string& name, std::span<const std::shared_ptr<const Mesh>> pieces);
    std::size_t addLight(const std::string& name, const Light& light);
    std::size_t addNode(Json node) { return add("nodes", std::move(node)); }

    Result<std::string> finish(const std::string& name, std::size_t root);

private:
    std::size_t add(std::string_view list, Json item);
    std::size_t addView(std::string_view bytes, std::optional<int> target);
    template <class T>
    std::size_t addAccessor(const std::vector<T>& values, const char* type, const Json& more = {});
    std::size_t addTexture(const Texture& texture);
    std::size_t addMaterial(const Material& material);
    Json primitiveOf(std::span<const Mesh::Part* const> parts, std::size_t material);

    ImageLibrary& m_images;
    std::map<std::string, Json, std::less<>> m_lists;
    std::string m_buffer;
    std::map<std::string, std::size_t> m_textures;  ///< By key.
    std::map<std::string, std::size_t> m_materials; ///< By their JSON.
};

Json jsonOf(Vec3 vector);

} // namespace rw
