#include "exporters/web/private_notes.h"

#include "core/edit/rewriting.h"
#include "core/resolve/resolver.h"

namespace rw {
namespace {

/// The length of the `[==[ … ]==]` that the text begins with, or 0.
std::size_t longBracketIn(std::string_view text)
{
    const std::size_t second = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[')
        return 0;
    const std::size_t end = text.find(']' + std::string(second - 1, '=') + ']', second);
    return end == std::string_view::npos ? text.size() : end + second + 1;
}

std::size_t quotationIn(std::string_view text)
{
    std::size_t end = 1;
    while (end < text.size() && text[end] != text.front())
        end += text[end] == '\\' ? 2 : 1;
    return std::min(end + 1, text.size());
}

} // namespace

std::string withoutLuaComments(std::string_view source)
{
    std::string code;
    for (std::size_t length = 0; !source.empty(); source.remove_prefix(length)) {
        if (source.starts_with("--")) {
            const std::size_t bracket = longBracketIn(source.substr(2));
            length = bracket > 0 ? bracket + 2 : std::min(source.find_first_of("\r\n"), source.size());
            code.append(bracket > 0 ? " " : "").append(std::ranges::count(source.substr(0, length), '\n'), '\n');
        } else {
            length = source.front() == '"' || source.front() == '\'' ? quotationIn(source)
                                                                     : std::max<std::size_t>(longBracketIn(source), 1);
            code += source.substr(0, length);
        }
    }
    return code;
}

Project withoutNotes(const Project& project)
{
    const Resolver resolver(project);
    const auto blankHiddenText = [&resolver](Room& room) {
        for (Shared<Layer>& shared : room.layers) {
            const ObjectLayer* objects = shared->as<ObjectLayer>();
            const auto isText = [](const Shared<Object>& object) { return object->shape == Shape::Text; };
            bool hasText = false;
            for (std::size_t index = 0; objects && index < objects->objects.size(); ++index)
                hasText = hasText || isText(objects->objects[index]);
            if (!hasText)
                continue;
            const bool isShown =
                std::ranges::any_of(resolver.room(room.name)->layers, [&shared](const ResolvedLayer& each) {
                    return each.layer->id == shared->id && each.look.visible;
                });
            Layer layer = *shared;
            auto& own = std::get<ObjectLayer>(layer.content).objects;
            for (std::size_t index = 0; index < own.size(); ++index) {
                if (Object object = *own[index]; isText(own[index]) && !(isShown && object.visible)) {
                    object.text.content.clear();
                    own = own.replaced(index, std::move(object));
                }
            }
            shared = std::move(layer);
        }
    };
    return withEach(withEach(project, &Project::rooms, blankHiddenText), &Project::scripts,
                    [](Script& script) { script.text = withoutLuaComments(script.text); });
}

} // namespace rw
