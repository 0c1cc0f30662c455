#include "importers/linked/patching/xml_text.h"

#include <algorithm>

namespace rw::linked {
namespace {

constexpr std::string_view xmlSpace = " \t\r\n";

std::string takeUpTo(std::string_view& rest, std::size_t end)
{
    std::string taken(rest.substr(0, end));
    rest.remove_prefix(taken.size());
    return taken;
}

std::string takeThrough(std::string_view& rest, std::string_view ending)
{
    const std::size_t found = rest.find(ending);
    return takeUpTo(rest, found == std::string_view::npos ? found : found + ending.size());
}

void readStartTag(std::string_view& rest, XmlText& element)
{
    rest.remove_prefix(1);
    element.name = takeUpTo(rest, rest.find_first_of(" \t\r\n/>"));
    for (std::size_t next = 0;
         (next = rest.find_first_not_of(xmlSpace)) < rest.size() && rest[next] != '/' && rest[next] != '>';) {
        XmlText::Attribute& attribute = element.attributes.emplace_back();
        attribute.lead = takeUpTo(rest, next);
        attribute.name = takeUpTo(rest, rest.find_first_of(" \t\r\n="));
        attribute.equals = takeUpTo(rest, std::min(rest.find_first_of("\"'"), rest.size()) + 1);
        attribute.value = takeUpTo(rest, rest.find(attribute.equals.empty() ? '"' : attribute.equals.back()));
        takeUpTo(rest, 1);
    }
    element.tagEnd = takeThrough(rest, ">");
}

void readContent(std::string_view& rest, XmlText& parent)
{
    for (parent.tail = takeUpTo(rest, rest.find('<')); !rest.empty(); parent.tail += takeUpTo(rest, rest.find('<'))) {
        if (rest.starts_with("</")) {
            parent.endTag = takeThrough(rest, ">");
            return;
        }
        if (rest.starts_with("<![CDATA[")) {
            parent.tail += takeThrough(rest, "]]>");
            continue;
        }
        XmlText& child = parent.children.emplace_back(XmlText{.lead = std::move(parent.tail)});
        parent.tail.clear();
        if (rest.starts_with("<!") || rest.starts_with("<?")) {
            child.tagEnd = takeThrough(rest, rest.starts_with("<!--")          ? "-->"
                                             : rest.starts_with("<?")          ? "?>"
                                             : rest.find('[') < rest.find('>') ? "]>"
                                                                               : ">");
            continue;
        }
        readStartTag(rest, child);
        if (!child.tagEnd.ends_with("/>"))
            readContent(rest, child);
    }
}

} // namespace

XmlText XmlText::parse(std::string_view text)
{
    XmlText document;
    readContent(text, document);
    return document;
}

void XmlText::appendTo(std::string& out) const
{
    out.append(lead).append(name.empty() ? "" : "<").append(name);
    for (const Attribute& each : attributes)
        out.append(each.lead).append(each.name).append(each.equals).append(each.value) += each.equals.back();
    out += tagEnd;
    for (const XmlText& child : children)
        child.appendTo(out);
    out.append(tail).append(endTag);
}

} // namespace rw::linked
