#pragma once

#include "core/json/json.h"
#include "core/model/color.h"

#include <map>
#include <set>

/// Godot's text formats for scenes and resources.
namespace rw::godot {

std::string inQuotes(std::string_view text);
/// With a point, so that Godot takes it for a float.
std::string real(double value);
std::string vector(Vec value);
std::string wholeVector(Point value);
std::string vectors(std::span<const Vec> points);
std::string colorOf(Color color);
/// As a value of a property of that type, or with none as JSON has it.
std::string variantOf(const Json& value, std::string_view type = {});
/// Whether Godot takes it as the name of metadata.
bool isIdentifier(std::string_view name);

/// A file being written. It is one folder below the export's.
class File {
public:
    /// Each returns how to refer to it. The path is from the export's folder.
    std::string external(std::string_view type, const std::string& path);
    std::string internal(std::string_view type, const std::string& properties);

    /// Adds a node, and returns its path. The first is the root, which has no parent. `type` may be a scene from
    /// external().
    std::string node(const std::string& parent, std::string_view name, std::string_view type,
                     std::string_view group = {});
    /// Keeps a name under the root from other nodes, until it is released for the one that should have it.
    void reserve(const std::string& name) { m_paths.insert(name); }
    void release(const std::string& name) { m_paths.erase(name); }
    /// Of the last node, or of the resource.
    File& set(std::string_view property, std::string_view value);

    std::string scene() const;
    std::string resource(std::string_view type) const;

private:
    std::map<std::string, std::string> m_externals;
    std::string m_externalText;
    std::string m_internalText;
    int m_internals = 0;
    std::set<std::string> m_paths;
    std::string m_body;
};

} // namespace rw::godot
