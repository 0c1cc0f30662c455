#include "importers/linked/patching/xml_patch.h"

#include "core/base/text.h"
#include "core/json/json_rewrite.h"
#include "core/json/json_scanner.h"
#include "exporters/tiled/xml_parts.h"
#include "importers/linked/patching/json_patch.h"
#include "importers/linked/patching/list_alignment.h"
#include "importers/linked/patching/xml_text.h"

#include <deque>

namespace rw::linked {
namespace {

using Node = pugi::xml_node;

bool areAlike(Node one, Node other)
{
    const auto sameAttribute = [](pugi::xml_attribute a, pugi::xml_attribute b) {
        return std::string_view(a.name()) == b.name() && std::string_view(a.value()) == b.value();
    };
    return std::string_view(one.name()) == other.name() && std::string_view(one.value()) == other.value()
           && std::equal(one.attributes_begin(), one.attributes_end(), other.attributes_begin(), other.attributes_end(),
                         sameAttribute)
           && std::equal(one.begin(), one.end(), other.begin(), other.end(), areAlike);
}

std::vector<Node> elementsIn(Node parent)
{
    std::vector<Node> elements;
    std::copy_if(parent.begin(), parent.end(), std::back_inserter(elements),
                 [](Node each) { return each.type() == pugi::node_element; });
    return elements;
}

/// What tells an element from others of its name, if not its order.
std::string elementKey(const std::string& name, const std::function<std::string(const char*)>& attribute)
{
    return name + ' '
           + (name == "property" ? attribute("name")
              : name == "tile"   ? attribute("id")
              : name == "chunk"  ? attribute("x") + ' ' + attribute("y")
                                 : "");
}

std::string keyOfNode(Node node)
{
    if (const pugi::xml_attribute identity = node.attribute(identityKey))
        return identity.value();
    return elementKey(node.name(), [&](const char* name) { return node.attribute(name).value(); });
}

class XmlPatcher {
public:
    XmlPatcher(std::string_view lineEnd, const XmlText& root) : m_lineEnd(lineEnd)
    {
        const std::string lead = root.children.empty() ? "\n " : root.children.front().lead;
        m_hasLines = lead.find('\n') != std::string::npos;
        m_step = m_hasLines ? lead.substr(lead.rfind('\n') + 1) : "";
    }

    XmlText fresh(Node node, const std::string& lead, const std::string& indent) const
    {
        XmlText element{.lead = lead, .name = node.name(), .tagEnd = "/>"};
        patch(element, {}, node, indent);
        return element;
    }

    void patch(XmlText& source, Node before, Node after, const std::string& indent) const
    {
        if (areAlike(before, after))
            return;
        const bool hadContent = !source.children.empty() || !source.tail.empty();
        patchAttributes(source, before, after);
        if (std::string_view(before.text().get()) != after.text().get())
            source.tail = withText(source.tail, after.text().get());
        patchChildren(source, before, after, indent);
        const bool hasContent = !source.children.empty() || !source.tail.empty();
        if (hasContent && source.endTag.empty()) {
            source.tagEnd = ">";
            source.endTag = "</" + source.name + '>';
        } else if (hadContent && !hasContent) {
            source.tagEnd = "/>";
            source.endTag.clear();
        }
    }

private:
    std::string escaped(std::string_view text, bool inAttribute, char quote = '"') const
    {
        std::string out;
        for (const char character : text) {
            if (character == '&' || character == '<' || character == '>' || character == '"')
                out += character == '&' ? "&amp;" : character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&quot;";
            else if (character == '\r'
                     || (inAttribute && (character == '\n' || character == '\t' || character == quote)))
                out += fmt::format("&#{};", static_cast<int>(character));
            else
                character == '\n' ? out += m_lineEnd : out += character;
        }
        return out;
    }

    /// Text that was in a CDATA section stays in one.
    std::string withText(std::string old, std::string_view text) const
    {
        constexpr std::string_view opening = "<![CDATA[";
        const std::size_t from = old.find(opening);
        if (from == std::string::npos || text.find_first_of("&<>\"") != std::string_view::npos)
            return escaped(text, false);
        return old.replace(from + opening.size(), old.rfind("]]>") - from - opening.size(), escaped(text, false));
    }

    std::string newLine(const std::string& indent) const { return m_hasLines ? m_lineEnd + indent : ""; }

    void patchAttributes(XmlText& source, Node before, Node after) const
    {
        std::vector<XmlText::Attribute>& attributes = source.attributes;
        std::erase_if(attributes, [&](const XmlText::Attribute& each) {
            return before.attribute(each.name.c_str()) && !after.attribute(each.name.c_str());
        });
        std::ptrdiff_t place = 0;
        for (const pugi::xml_attribute attribute : after.attributes()) {
            const pugi::xml_attribute old = before.attribute(attribute.name());
            const bool isChanged = attribute.name() != std::string_view(identityKey)
                                   && (!old || std::string_view(old.value()) != attribute.value());
            auto own = std::ranges::find(attributes, attribute.name(), &XmlText::Attribute::name);
            if (isChanged && own == attributes.end())
                own =
                    attributes.insert(attributes.begin() + place,
                                      {" ", attribute.name(), attributes.empty() ? "=\"" : attributes.front().equals});
            if (isChanged)
                own->value = escaped(attribute.value(), true, own->equals.back());
            place = own == attributes.end() ? place : own - attributes.begin() + 1;
        }
        // Tiled puts a text of several lines between the tags.
        const std::string_view value = after.attribute("value").value();
        if (source.name != "property" || value == before.attribute("value").value())
            return;
        source.tail = value.find('\n') != std::string_view::npos ? escaped(value, false)
                      : source.children.empty()                  ? ""
                                                                 : source.tail;
        if (value.find('\n') != std::string_view::npos)
            std::erase_if(attributes, [](const XmlText::Attribute& each) { return each.name == "value"; });
    }

    static std::vector<std::string> keysIn(const XmlText& source, const std::vector<Node>& before)
    {
        std::map<std::string, std::deque<std::string>> identities;
        for (const Node node : before) {
            if (node.attribute(identityKey))
                identities[node.name()].push_back(keyOfNode(node));
        }
        std::vector<std::string> keys;
        for (const XmlText& child : source.children) {
            if (std::deque<std::string>& waiting = identities[child.name]; !waiting.empty()) {
                keys.push_back(waiting.front());
                waiting.pop_front();
                continue;
            }
            keys.push_back(elementKey(child.name, [&](const char* name) {
                const auto found = std::ranges::find(child.attributes, name, &XmlText::Attribute::name);
                if (found == child.attributes.end() || found->value.find('&') == std::string::npos)
                    return found == child.attributes.end() ? std::string() : found->value;
                pugi::xml_document decoded;
                decoded.load_string(("<a b" + found->equals + found->value + found->equals.back() + "/>").c_str());
                return std::string(decoded.first_child().attribute("b").value());
            }));
        }
        return keys;
    }

    void patchChildren(XmlText& source, Node before, Node after, const std::string& indent) const
    {
        const std::vector<Node> old = elementsIn(before);
        const std::vector<Node> now = elementsIn(after);
        if (old.empty() && now.empty())
            return;
        const auto keysOf = [](const std::vector<Node>& nodes) {
            std::vector<std::string> keys(nodes.size());
            std::ranges::transform(nodes, keys.begin(), keyOfNode);
            return keys;
        };
        const bool hadChildren = !source.children.empty();
        const std::string lead = hadChildren ? source.children.back().lead : newLine(indent + m_step);
        const std::string inner = lead.substr(lead.rfind('\n') + 1);
        std::vector<XmlText> children;
        for (const auto [inSource, inBefore, inAfter] : alignLists(keysIn(source, old), keysOf(old), keysOf(now))) {
            const Node was = inBefore < 0 ? Node() : old[inBefore];
            if (inSource >= 0)
                children.push_back(std::move(source.children[inSource]));
            if (inSource >= 0 && inAfter >= 0)
                patch(children.back(), was, now[inAfter], inner);
            else if (inSource < 0 && !areAlike(was, now[inAfter]))
                children.push_back(
                    fresh(now[inAfter], lead.find('\n') == std::string::npos ? lead : m_lineEnd + inner, inner));
        }
        source.children = std::move(children);
        if (hadChildren == source.children.empty() && trimmed(source.tail).empty())
            source.tail = hadChildren ? "" : newLine(indent);
    }

    std::string m_lineEnd;
    std::string m_step;
    bool m_hasLines;
};

/// Before Tiled 1.2, properties in JSON were an object of their values.
void spellOldProperties(Json& described, bool hasTypes)
{
    for (Json& part : described.editItems())
        spellOldProperties(part, hasTypes);
    if (!described["properties"].isArray())
        return;
    Json values = Json::object(Json::Layout::Block);
    Json types = Json::object(Json::Layout::Block);
    for (const Json& property : described["properties"].items()) {
        values.add(property["name"].text(), property["value"]);
        types.add(property["name"].text(), property["type"]);
    }
    described.set("properties", std::move(values));
    if (hasTypes)
        described.set("propertytypes", std::move(types));
}

} // namespace

std::string_view lineEndOf(std::string_view text)
{
    return text.substr(0, text.find('\n')).ends_with('\r') ? "\r\n" : "\n";
}

bool isJsonText(std::string_view text)
{
    return trimmed(text).starts_with('{');
}

std::string withoutDeclaration(const std::string& text)
{
    return text.starts_with("<?xml") ? text.substr(text.find('>') + 1) : text;
}

std::string patchTiledText(const std::string& text, Node before, Node after)
{
    if (isJsonText(text)) {
        constexpr std::string_view listKeys[] = {"id", "name"};
        const Json parsed = parseJson(text).value_or(Json());
        Json changed = parsed;
        Json old = tiled::asTiledJson(before);
        Json now = tiled::asTiledJson(after);
        for (Json* described : {&old, &now}) {
            if (parsed["version"].number().value_or(2) < 1.2)
                spellOldProperties(*described, text.find("\"propertytypes\"") != std::string::npos);
        }
        patchJson(changed, old, now, listKeys);
        return rewriteJson(text, parsed, changed);
    }
    XmlText document = XmlText::parse(text);
    XmlText& root = *std::ranges::find_if(document.children, [](const XmlText& each) { return !each.name.empty(); });
    XmlPatcher(lineEndOf(text), root).patch(root, before, after, "");
    std::string out;
    document.appendTo(out);
    return out;
}

std::string newTiledText(Node root, bool asJson, std::string_view lineEnd)
{
    if (asJson)
        return toFileText(freshJson(tiled::asTiledJson(root), true));
    std::string out = R"(<?xml version="1.0" encoding="UTF-8"?>)";
    XmlPatcher(lineEnd, {}).fresh(root, std::string(lineEnd), "").appendTo(out);
    return out.append(lineEnd);
}

} // namespace rw::linked
