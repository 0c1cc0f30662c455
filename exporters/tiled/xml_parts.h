#pragma once

#include "core/base/id.h"
#include "core/model/color.h"
#include "core/model/property.h"

#include <pugixml.hpp>

#include <map>

namespace rw::tiled {

/// The version of Tiled's formats that is written, which every later Tiled reads.
inline constexpr std::string_view tmxVersion = "1.8";

/// An element being written.
class Element {
public:
    explicit Element(pugi::xml_node node) : m_node(node) {}

    Element child(const char* name) { return Element(m_node.append_child(name)); }

    Element& set(const char* name, std::string_view value);
    Element& set(const char* name, double value);
    /// Leaves the attribute out when it has the value that Tiled assumes.
    Element& setUnless(std::string_view usual, const char* name, std::string_view value);
    Element& setUnless(double usual, const char* name, double value);
    Element& setColor(const char* name, const std::optional<Color>& color);
    Element& setText(std::string_view text);

    /// Adds the attributes and elements that an import kept. Attributes that are set already stay as they are.
    Element& restore(const Json& notes);

private:
    pugi::xml_node m_node;
};

class XmlDocument {
public:
    Element root(const char* name);
    std::string text() const;

private:
    pugi::xml_document m_document;
};

/// Tiled's number for each thing, by its id.
using Numbers = std::map<Id, long long>;

/// Gives each of a list of things the number that it had in Tiled, as its extras noted, or else an unused one
/// from `next` on. `next` is left past them all.
std::vector<long long> keepNumbers(std::span<const Json* const> extras, long long lowest, long long& next);

void addProperties(Element owner, const Properties& properties, const Numbers& objects = {});
/// A path of the project, from a folder that is `up` levels below the export's.
void addImage(Element owner, const std::string& file, int up, Size size, const std::optional<Color>& transparent);

} // namespace rw::tiled
