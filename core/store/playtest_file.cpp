#include "core/base/text.h"
#include "core/store/common_fields.h"
#include "core/store/project_files.h"

namespace rw {
namespace {

/// "12 right jump".
std::string lineOf(const InputRun& held, const std::vector<std::string>& keys)
{
    std::string line = std::to_string(held.frames);
    for (std::size_t bit = 0; bit < keys.size(); ++bit) {
        if ((held.keys >> bit & 1) != 0)
            line.append(" ").append(keys[bit]);
    }
    return line;
}

/// By their bits.
std::vector<std::string> keysWith(const std::vector<std::string>& actions)
{
    std::vector<std::string> keys(keyWords.begin(), keyWords.end());
    std::copy_n(actions.begin(), std::min(actions.size(), mostOwnActions), std::back_inserter(keys));
    return keys;
}

std::vector<InputRun> readInput(JsonFields& file)
{
    const std::vector<std::string> keys = keysWith(readTexts(file, "actions"));
    std::vector<InputRun> input;
    long long total = 0;
    for (const Json& line : file.list("input")) {
        const std::vector<std::string_view> words = split(trimmed(line.text()), ' ');
        const long long frames = parseInteger(words[0]).value_or(0);
        if (frames < 1 || frames > mostFrames - total) {
            file.faults().reject(
                line,
                fmt::format("a line of input must start with a number of frames, and all may come to {}", mostFrames));
            break;
        }
        total += frames;
        InputRun& held = input.emplace_back(InputRun{0, static_cast<int>(frames)});
        for (const std::string_view word : std::span(words).subspan(1)) {
            if (const auto found = std::ranges::find(keys, word); found != keys.end())
                held.keys |= 1 << (found - keys.begin());
            else if (!word.empty())
                file.faults().reject(line, fmt::format("'{}' is not one of the game's keys", word));
        }
    }
    return input;
}

} // namespace

std::string fileText(const Playtest& playtest)
{
    Json file = fileHeader("playtest");
    file.add("id", playtest.id.text())
        .addUnless("", "world", playtest.place.world)
        .addUnless("", "site", playtest.place.site);
    file.addUnless("", "instance", playtest.place.instance).addUnless("", "room", playtest.room);
    file.addUnless({}, "position", playtest.position ? Json(*playtest.position) : Json())
        .addUnless(0, "seed", playtest.seed);
    file.addUnless({}, "objective", playtest.objective).addUnless({}, "loss", playtest.loss);
    file.addUnless(Playtest().frameLimit, "frameLimit", playtest.frameLimit).addMissing(playtest.extras);
    Json plan = Json::array(Json::Layout::Block);
    for (const Json& action : playtest.plan.items())
        plan.push(action);
    Json input = Json::array(Json::Layout::Block);
    const std::vector<std::string> keys = keysWith(playtest.actions);
    for (const InputRun& held : playtest.input)
        input.push(lineOf(held, keys));
    file.addUnless(Json::array(), "actions", writeTexts(playtest.actions));
    file.addUnless({}, "plan", playtest.plan.isArray() ? plan : Json());
    return toFileText(file.addUnless(Json::array(), "input", std::move(input)));
}

Result<Playtest> readPlaytest(std::string_view text, const std::string& name)
{
    return readProjectFile(text, "playtest", [&](JsonFields& file) {
        Playtest playtest{.id = readId(file),
                          .name = name,
                          .place = {file.text("world", ""), file.text("site", ""), file.text("instance", "")},
                          .room = file.text("room", ""),
                          .position = file.has("position") ? std::optional(file.vec("position")) : std::nullopt,
                          .seed = file.integer("seed", anyInteger, 0),
                          .input = readInput(file),
                          .plan = file.take("plan"),
                          .objective = file.take("objective"),
                          .loss = file.take("loss"),
                          .frameLimit = file.integer("frameLimit", {1, mostFrames}, Playtest().frameLimit)};
        if (!playtest.plan.isNull() && !playtest.plan.isArray())
            file.reject("plan", "must be a list of actions");
        playtest.actions = readTexts(file, "actions");
        playtest.extras = file.rest();
        return playtest;
    });
}

} // namespace rw
