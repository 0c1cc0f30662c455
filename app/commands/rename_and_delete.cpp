#include "app/command.h"
#include "core/edit/subject_edits.h"

namespace rw::app {
namespace {

template <Subject::Kind kind>
Result<Project> renameOne(const Project& project, const Arguments& arguments)
{
    return rename(project, {kind, arguments.text("NAME")}, arguments.text("NEW"));
}

template <Subject::Kind kind>
Result<Project> deleteOne(const Project& project, const Arguments& arguments)
{
    const Subject subject{kind, arguments.text("NAME")};
    RW_TRY(Project erased, erase(project, subject));
    std::string uses;
    for (const std::string& use : usesOf(project, subject))
        uses.append(uses.empty() ? "" : ", ").append(use);
    if (!uses.empty() && !arguments.has("--force"))
        return fail("{} '{}' is used by {}; add --force to delete it all the same", subjectWords.of(kind), subject.name,
                    uses);
    return erased;
}

template <Subject::Kind kind>
void addCommands(Commands& commands, std::string_view example)
{
    const std::string word(subjectWords.of(kind));
    const Parameter name{"NAME", "The " + word};
    commands.push_back({word + " rename",
                        "Rename a " + word + ", and rewrite what uses it",
                        fmt::format("{0} rename {1} old-{1}", word, example),
                        {name, {"NEW", "Its new name"}},
                        renameOne<kind>});
    commands.push_back({word + " delete",
                        "Delete a " + word + " from the project",
                        fmt::format("{} delete {}", word, example),
                        {name, {"--force", "Even if it is in use; its instances go with it", Form::Flag}},
                        deleteOne<kind>});
}

} // namespace

Commands renameAndDeleteCommands()
{
    Commands commands;
    addCommands<Subject::Kind::Room>(commands, "cellar");
    commands.push_back({"room remove", "The same as 'room delete'", "room remove cellar", commands.back().parameters,
                        commands.back().action});
    addCommands<Subject::Kind::Site>(commands, "castle");
    addCommands<Subject::Kind::World>(commands, "overworld");
    return commands;
}

} // namespace rw::app
