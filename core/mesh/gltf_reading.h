#pragma once

#include "core/mesh/mesh.h"

#include <mutex>

namespace rw {

/// The glTF model in an asset, as it stands at rest: the triangles of its scene, with their base colours and textures.
/// It reads nothing but the assets. Its images are not decoded; each texture holds its own as an asset.
Result<Mesh> readModel(const ByName<Asset>& assets, const std::string& file);

/// Reads each model once, and again when one of its files changes. Any number of threads can use it.
class ModelLibrary {
public:
    Result<std::shared_ptr<const Mesh>> model(const ByName<Asset>& assets, const std::string& file);

private:
    struct Entry {
        std::map<std::string, std::string> revisions; ///< By file.
        Result<std::shared_ptr<const Mesh>> model;
    };

    std::mutex m_mutex;
    std::map<std::string, Entry> m_entries;
};

} // namespace rw
