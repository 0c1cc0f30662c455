#pragma once

#include "core/json/json_scanner.h"
#include "core/model/project.h"
#include "tests/support/suite.h"

#include <QByteArray>

namespace rw::test {

/// Four corners of a square of one unit that stands on the origin and faces along z, and then its six indices.
inline std::string panelBuffer()
{
    constexpr float corners[] = {-0.5, 0, 0, 0.5, 0, 0, 0.5, 1, 0, -0.5, 1, 0};
    constexpr std::uint16_t indices[] = {0, 1, 2, 0, 2, 3};
    return std::string(reinterpret_cast<const char*>(corners), sizeof corners)
           + std::string(reinterpret_cast<const char*>(indices), sizeof indices);
}

/// A green model of that. `changes` is a JSON object of keys to replace. With no URI it holds its buffer.
inline std::string panelModel(const std::string& changes = "{}", const std::string& uri = {})
{
    Json json = must(parseJson(changes));
    json.addMissing(
        must(parseJson(R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}],
        "materials": [{"doubleSided": true, "pbrMetallicRoughness": {"baseColorFactor": [0, 1, 0, 1]}}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [-0.5, 0, 0], "max": [0.5, 1, 0]},
                      {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 12}]})")));
    const std::string held =
        "data:application/octet-stream;base64," + QByteArray::fromStdString(panelBuffer()).toBase64().toStdString();
    return toText(
        json.add("buffers", Json::array().push(Json().add("byteLength", 60).add("uri", uri.empty() ? held : uri))));
}

inline Project withAsset(Project project, const std::string& file, const std::string& bytes)
{
    project.assets = project.assets.with(file, Asset::holding(bytes));
    return project;
}

inline Project withMovement(const Project& project, Movement movement)
{
    Settings settings = *project.settings;
    settings.movement = movement;
    return project.with(std::move(settings));
}

} // namespace rw::test
