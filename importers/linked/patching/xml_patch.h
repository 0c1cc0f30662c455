#pragma once

#include <pugixml.hpp>
#include <string>

namespace rw::linked {

/// Makes the change from `before` to `after`, two root elements that describe only what Roomwright knows, to the text
/// of one of Tiled's files, which is XML or JSON. All other characters stay.
std::string patchTiledText(const std::string& text, pugi::xml_node before, pugi::xml_node after);

/// A new file, laid out as Tiled would.
std::string newTiledText(pugi::xml_node root, bool asJson, std::string_view lineEnd);

std::string_view lineEndOf(std::string_view text);
bool isJsonText(std::string_view text);
/// For a parser, once the text is UTF-8 whatever its declaration says.
std::string withoutDeclaration(const std::string& text);

} // namespace rw::linked
