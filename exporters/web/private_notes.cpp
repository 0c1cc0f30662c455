#include "exporters/web/private_notes.h"

#include "core/edit/rewriting.h"
#include "core/foreign/tiled_conventions.h"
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

/// Tiled's own settings, which may name folders of the designer's.
Json withoutKeptElements(Json extras)
{
    if (Json notes = extras[tiled::notesKey]; notes.find(tiled::keptElements)) {
        notes.remove(tiled::keptElements);
        extras.set(tiled::notesKey, std::move(notes));
    }
    return extras;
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
    const auto blankHidden = [&resolver](Room& room) {
        room.extras = withoutKeptElements(room.extras);
        for (Shared<Layer>& shared : room.layers) {
            const bool isShown =
                std::ranges::any_of(resolver.room(room.name)->layers, [&shared](const ResolvedLayer& each) {
                    return each.layer->id == shared->id && each.look.visible;
                });
            Layer layer = *shared;
            if (auto* image = std::get_if<ImageLayer>(&layer.content); image && !isShown)
                image->file.clear();
            auto* own = std::get_if<ObjectLayer>(&layer.content);
            for (std::size_t index = 0; own && index < own->objects.size(); ++index) {
                if (Object object = *own->objects[index]; object.shape == Shape::Text && !(isShown && object.visible)) {
                    object.text.content.clear();
                    own->objects = own->objects.replaced(index, std::move(object));
                }
            }
            shared = std::move(layer);
        }
    };
    // Their instances hold their own words.
    Settings settings = *project.settings;
    for (auto& [name, source] : settings.templates)
        source.text.content.clear();
    Project shipped = withEach(project.with(std::move(settings)), &Project::rooms, blankHidden);
    shipped =
        withEach(shipped, &Project::tilesets, [](Tileset& each) { each.extras = withoutKeptElements(each.extras); });
    return withEach(shipped, &Project::scripts, [](Script& script) { script.text = withoutLuaComments(script.text); });
}

} // namespace rw
