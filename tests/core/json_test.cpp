#include "core/json/json_scanner.h"
#include "tests/support/suite.h"

#include <QTest>

#include <nlohmann/json.hpp>
#include <random>

namespace rw::test {
namespace {

const std::string sample = R"({"b": [0.70, -1e3, true, null], "a": {"t": "q\"\\\n\u00e9\ud83d\ude00"}, "c": []})";

std::string nested(std::size_t levels)
{
    return std::string(levels, '[') + std::string(levels, ']');
}

RW_TEST(keepsKeyOrderAndNumberSpelling)
{
    QCOMPARE(toText(must(parseJson(sample))),
             "{\"b\": [0.70, -1e3, true, null], \"a\": {\"t\": \"q\\\"\\\\\\né😀\"}, \"c\": []}");
}

RW_TEST(agreesWithAnIndependentParserOnDamagedText)
{
    std::mt19937 random(7);
    const std::string alphabet = "{}[]\",:.-+0 1\\utfn\n\xc3\xa9";
    int accepted = 0;
    for (int round = 0; round < 5000; ++round) {
        std::string text = R"({"b": [0.70, -13, true, null], "a": {"t": "q\"\\\n\u00e9"}, "c": []})";
        for (auto changes = 1 + random() % 2; changes > 0; --changes)
            text.replace(random() % text.size(), random() % 2, random() % 2, alphabet[random() % alphabet.size()]);
        const Result<Json> ours = parseJson(text);
        QVERIFY2(ours.has_value() == nlohmann::json::accept(text), text.c_str());
        if (ours)
            QVERIFY2(nlohmann::json::parse(toText(*ours)) == nlohmann::json::parse(text), text.c_str());
        accepted += ours ? 1 : 0;
    }
    QVERIFY(accepted > 500 && accepted < 4500);
}

RW_TEST(namesThePlaceAndCause)
{
    QCOMPARE(errorOf(parseJson("{\n  \"é\": 1 2}")),
             "line 2, column 10: not valid JSON: expected ',' or '}', found '2'");
    VERIFY_CONTAINS(errorOf(parseJson("{\"a\": [1,")), "cut short");
    VERIFY_CONTAINS(errorOf(parseJson("{\n<<<<<<< ours\n")), "conflict markers");
    VERIFY_CONTAINS(errorOf(parseJson("[\"caf\xe9\"]")), "not UTF-8");
    VERIFY_CONTAINS(errorOf(parseJson(" \n")), "empty");
}

RW_TEST(refusesNestingPastTheLimit)
{
    QVERIFY(parseJson(nested(256)).has_value());
    VERIFY_CONTAINS(errorOf(parseJson(nested(257))), "limit of 256");
    VERIFY_CONTAINS(errorOf(parseJson(nested(1'000'000))), "limit of 256");
}

RW_TEST(writesOnlyWhatCanBeReadAgain)
{
    QCOMPARE(must(parseJson(toText(Json("a\x01\xff")))).text(), "a\x01\xef\xbf\xbd");
}

} // namespace
} // namespace rw::test
