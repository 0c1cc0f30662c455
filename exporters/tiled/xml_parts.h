#pragma once

#include "core/model/project.h"

#include <pugixml.hpp>

#include <map>
#include <set>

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
    /// See cellsMark().
    void markCells()
    {
        m_node.append_child(pugi::node_pcdata);
        m_node.append_child(pugi::node_pi).set_name("cells");
        m_node.append_child(pugi::node_pcdata);
    }

    /// Adds the attributes and elements that an import kept. Attributes that are set already stay as they are.
    Element& restore(const Json& notes);

private:
    pugi::xml_node m_node;
};

/// Tiled's two spellings of the same files.
enum class Dialect { Xml, Json };
/// `.tmx` or `.tmj`, and `.tsx` or `.tsj`.
inline std::string mapExtension(Dialect dialect)
{
    return dialect == Dialect::Xml ? ".tmx" : ".tmj";
}
inline std::string tilesetExtension(Dialect dialect)
{
    return dialect == Dialect::Xml ? ".tsx" : ".tsj";
}

/// Where a layer's cells go in a document's text. They are most of a large map, and are kept out of the document.
inline std::string_view cellsMark(Dialect dialect)
{
    return dialect == Dialect::Xml ? "<?cells?>" : "\1";
}

/// A <map> or <tileset> as Tiled would have written it in JSON.
Json asTiledJson(pugi::xml_node root);

class XmlDocument {
public:
    Element root(const char* name);
    /// Has each `file` property lead to its file, from a folder that is `up` levels below the export's. Those that lead
    /// to none are added to `losses`.
    void placeFileProperties(const Project& project, int up, Dialect dialect, std::set<std::string>& losses);
    pugi::xml_node node() const { return m_document.document_element(); }
    std::string text(Dialect dialect) const;

private:
    pugi::xml_document m_document;
};

/// Tiled's number for each thing, by its id.
using Numbers = std::map<Id, long long>;

/// Gives each of a list of things the number that it had in Tiled, as its extras noted, or else an unused one
/// from `next` on. `next` is left past them all.
std::vector<long long> keepNumbers(std::span<const Json* const> extras, long long lowest, long long& next);

/// What Tiled cannot hold of them is added to `losses`.
void addProperties(Element owner, const Properties& properties, std::set<std::string>& losses,
                   const Numbers& objects = {});
/// As warnings about a file.
void addLosses(Warnings& warnings, const std::set<std::string>& losses, const std::string& file);
/// A path of the project, from a folder that is `up` levels below the export's.
void addImage(Element owner, const std::string& file, int up, Size size, const std::optional<Color>& transparent);

} // namespace rw::tiled
