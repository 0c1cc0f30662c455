#pragma once

#include "core/store/project_files.h"

namespace rw {

/// Things of a kind are kept as `<word>s/<name>.<word>.json`.
template <class T>
struct FileKind {
    std::string_view word;
    ByName<T> Project::* things;
    Result<T> (*read)(std::string_view text, const std::string& name);

    std::string folder() const { return fmt::format("{}s", word); }
    std::string suffix() const { return fmt::format(".{}.json", word); }
    std::string file(const std::string& name) const { return folder() + '/' + name + suffix(); }
    /// Nothing if the path is not that of one of these.
    std::optional<std::string> nameIn(const std::string& path) const
    {
        const std::size_t start = folder().size() + 1;
        return path.starts_with(folder() + '/') && path.ends_with(suffix()) && path.size() > start + suffix().size()
                   ? std::optional(path.substr(start, path.size() - start - suffix().size()))
                   : std::nullopt;
    }
};

template <class Visit>
void forEachKind(Visit visit)
{
    visit(FileKind<World>{"world", &Project::worlds, readWorld});
    visit(FileKind<Site>{"site", &Project::sites, readSite});
    visit(FileKind<Room>{"room", &Project::rooms, readRoom});
    visit(FileKind<Tileset>{"tileset", &Project::tilesets, readTileset});
    visit(FileKind<RuleSet>{"ruleset", &Project::ruleSets, readRuleSet});
    visit(FileKind<SpriteSheet>{"sprite", &Project::sprites, readSprite});
    visit(FileKind<Playtest>{"playtest", &Project::playtests, readPlaytest});
}

} // namespace rw
