#include "runtime-preview/engine/state.h"

#include <bit>

namespace rw::runtime {
namespace {

constexpr bool Input::* inputKeys[] = {&Input::left,   &Input::right, &Input::up,  &Input::down,   &Input::jump,
                                       &Input::attack, &Input::spin,  &Input::use, &Input::potion, &Input::dash};

/// Turns a function of one name and value into one of any number of them.
template <class Visit>
struct Pairs {
    Visit visit;

    void operator()() const {}
    void operator()(const char* name, const auto& value, const auto&... rest) const
    {
        visit(name, value);
        (*this)(rest...);
    }
};
template <class Visit>
Pairs(Visit) -> Pairs<Visit>;

struct Hasher {
    std::uint64_t bits = 0;

    template <class T>
    void add(const T& value)
    {
        if constexpr (std::is_floating_point_v<T>) {
            add(std::bit_cast<std::uint64_t>(value + 0.0)); // Adding makes -0 into 0.
        } else if constexpr (std::is_same_v<T, char>) {
            add(static_cast<unsigned char>(value));
        } else if constexpr (std::is_scalar_v<T>) {
            bits = Random::mixed(bits + Random::gamma) ^ static_cast<std::uint64_t>(value);
        } else if constexpr (std::is_same_v<T, Vec>) {
            addAll(value.x, value.y);
        } else if constexpr (std::is_same_v<T, Json>) {
            add(toText(value));
        } else if constexpr (std::is_same_v<T, Value>) {
            addValue(value);
        } else if constexpr (std::is_same_v<T, RoomKey>) {
            addAll(value.siteInstance, value.instance);
        } else if constexpr (std::ranges::range<T>) {
            add(value.size());
            for (const auto& item : value)
                add(item);
        } else if constexpr (requires { value.first; }) {
            addAll(value.first, value.second);
        } else if constexpr (requires { value.has_value(); }) {
            value ? addAll(true, *value) : add(false);
        } else {
            value.each(Pairs{[this](const char*, const auto& field) { this->add(field); }});
        }
    }

    void addAll(const auto&... values) { (add(values), ...); }

    /// So that a game which makes no use of something has the hashes that it always had.
    template <class T>
    void addIfUsed(const T& value)
    {
        if (value != T{})
            add(value);
    }

    void addValue(const Value& value)
    {
        addAll(value.held.index(), value.entries().size());
        for (const auto& [key, item] : value.entries()) {
            addValue(key);
            addValue(item);
        }
        if (const auto* number = value.as<double>())
            add(std::isnan(*number) ? 0.0 : *number);
        else if (!value.as<Value::Table>())
            add(textOf(value));
    }
};

template <class T>
Json described(const T& value)
{
    if constexpr (std::is_same_v<T, Phase>) {
        return std::array{"idle", "alert", "wind-up", "charge", "cool-down"}[static_cast<std::size_t>(value)];
    } else if constexpr (std::is_floating_point_v<T> || std::is_same_v<T, Vec>) {
        return glm::round(value * 100.0) / 100.0 + 0.0;
    } else if constexpr (std::is_convertible_v<T, Json>) {
        return value;
    } else if constexpr (requires { value.has_value(); }) {
        return value ? described(*value) : Json();
    } else {
        Json fields = Json::object();
        value.each(Pairs{[&](const char* name, const auto& field) { fields.addUnless({}, name, described(field)); }});
        return fields;
    }
}

} // namespace

Input Input::of(std::uint16_t keys)
{
    Input input;
    // Unrolled, it is made in registers. It is called for every step.
#pragma GCC unroll 16
    for (std::size_t bit = 0; bit < std::size(inputKeys); ++bit)
        input.*inputKeys[bit] = (keys >> bit & 1) != 0;
    input.own = static_cast<std::uint8_t>(keys >> std::size(inputKeys));
    return input;
}

std::uint16_t Input::keys() const
{
    auto keys = static_cast<std::uint16_t>(own << std::size(inputKeys));
    for (std::size_t bit = 0; bit < std::size(inputKeys); ++bit)
        keys |= (this->*inputKeys[bit] ? 1 : 0) << bit;
    return keys;
}

const Entity* State::entity(std::uint32_t id) const
{
    const auto found = std::ranges::lower_bound(entities, id, {}, &Entity::id);
    return found != entities.end() && found->id == id ? &*found : nullptr;
}

const Entity* State::entity(std::string_view name) const
{
    const auto found = std::ranges::find(entities, name, &Entity::name);
    return found == entities.end() || name.empty() ? nullptr : &*found;
}

std::uint64_t State::hash() const
{
    Hasher hasher;
    hasher.addAll(frame, outcome, random.state, subject.name, entities, lastId, held.keys(), home, liveAround,
                  spawnsDue, liveRooms, roomsOff, spawnLocks, spent, touching, swings, swingsFromLeft, inventories,
                  equipped, keys, abilities, flags, metrics, quests, dialogue, dialogueAge, plan);
    for (const Speech& speech : speeches)
        hasher.addIfUsed(speech);
    hasher.addIfUsed(agility);
    hasher.addIfUsed(music);
    hasher.addIfUsed(scripts);
    hasher.addIfUsed(failing);
    hasher.addIfUsed(gait);
    for (const Entity& each : scripts.records.empty() ? std::span<const Entity>() : entities)
        hasher.addAll(each.drive, each.solid, each.visible);
    return hasher.bits;
}

const Scripted* ScriptState::find(std::uint32_t entity) const
{
    const auto found = std::ranges::lower_bound(records, entity, {}, &Scripted::entity);
    return found != records.end() && found->entity == entity ? &*found : nullptr;
}

Scripted* ScriptState::find(std::uint32_t entity)
{
    return const_cast<Scripted*>(std::as_const(*this).find(entity));
}

Scripted& ScriptState::recordOf(std::uint32_t entity)
{
    const auto found = std::ranges::lower_bound(records, entity, {}, &Scripted::entity);
    return found != records.end() && found->entity == entity ? *found : *records.insert(found, Scripted{entity});
}

Json describe(const Entity& entity)
{
    return described(entity);
}

} // namespace rw::runtime
