#pragma once

#include "core/json/json_fields.h"
#include "core/model/color.h"
#include "core/store/files.h"
#include "importers/tiled/json_as_xml.h"

#include <pugixml.hpp>

namespace rw::tiled {

/// One of Tiled's files as XML, whether it is that or JSON, and the first fault found in it, which may be that it did
/// not parse.
class XmlFile {
public:
    XmlFile(Path path, std::string text);

    const Path& path() const { return m_path; }
    pugi::xml_node root() const { return m_document.document_element(); }

    /// An error that names this file and the element's line.
    Error at(pugi::xml_node element, std::string cause = {}) const;
    void reject(pugi::xml_node element, std::string cause);
    /// Takes on a fault of a file that this one refers to.
    void reject(Error error);
    /// Rejects the file unless its root is of this name.
    void expectRoot(std::string_view name);

    bool failed() const { return m_error.has_value(); }
    Result<> status() const;

private:
    void parse(std::string& text);

    Path m_path;
    // A large map's text is not kept beside its tiles, but only what tells a line and a column from an offset.
    std::vector<std::size_t> m_lineStarts;
    std::vector<std::size_t> m_hiddenBytes; ///< Those that start no character.
    pugi::xml_document m_document;
    ElementOffsets m_offsets;
    std::optional<Error> m_error;
};

/// Takes typed values out of one element, in the manner of JsonFields, and keeps what was not taken.
class XmlFields {
public:
    XmlFields(XmlFile& file, pugi::xml_node element) : m_file(file), m_element(element) {}

    XmlFile& file() const { return m_file; }
    pugi::xml_node element() const { return m_element; }

    bool has(const char* name) const { return !m_element.attribute(name).empty(); }
    std::string text(const char* name, std::string_view fallback = {});
    long long whole(const char* name, long long low, long long high, std::optional<long long> fallback = {});
    int integer(const char* name, IntRange range, std::optional<int> fallback = {});
    double number(const char* name, double fallback);
    bool flag(const char* name, bool fallback);
    std::optional<Color> color(const char* name);
    /// `class`, or `type` as Tiled wrote it before and after version 1.9.
    std::string className(std::string_view fallback = {});
    /// Drops attributes that an export works out again.
    void ignore(std::initializer_list<const char*> names);

    pugi::xml_node child(const char* name);
    pugi::xml_object_range<pugi::xml_named_node_iterator> children(const char* name);

    /// The attributes and child elements that were not taken; null if there are none.
    Json notes() const;
    /// For an element that has no place for notes: a warning that names those attributes.
    std::optional<Error> leftOut() const;

private:
    pugi::xml_attribute take(const char* name);
    void reject(const char* name, std::string_view complaint);

    XmlFile& m_file;
    pugi::xml_node m_element;
    std::vector<std::string_view> m_attributes;
    std::vector<std::string_view> m_children;
};

/// Extras that hold these notes; null if there are none.
Json extrasWith(Json notes);

} // namespace rw::tiled
