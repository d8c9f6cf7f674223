#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "grader/base/time/dates.hpp"
#include "tests/support/refusal.hpp"

namespace grader::test {
namespace {

TEST(Dates, AreReadAsPeopleAndPlatformsWriteThem) {
  for (const auto* text :
       {"2027-03-01 23:59", "2027-03-01T23:59:00", " 2027/3/1 23.59 ", "1 March 2027 23:59",
        "March 1, 2027, 11:59 PM", "Mon, Mar 1st 2027 at 11:59pm", "Monday, 1 March 2027, 11:59 PM",
        "lunedì, 1 marzo 2027, 23:59", "1° MARZO 2027 alle ore 23.59", "01.03.2027 23:59:00.250",
        "1-Mar-27 23:59", "Monday 1/3/2027 23:59", "23:59 on 1 March 2027", "2027-03-01, 23:59",
        "2027/03/01 11:59:00\u202Fp. m.", "1 mar. 2027 - 23:59"}) {
    EXPECT_EQ(isoText(parseClockTime(text)), "2027-03-01T23:59:00") << text;
  }
  for (const auto& [text, iso] :
       Examples{{"2027/03/01 12:05:09 AM GMT+1", "2027-03-01T00:05:09+01:00"},
                {"2027/03/01 12:05:09 PM EST", "2027-03-01T12:05:09-05:00"},
                {"2027-03-01T10:00:00+0530", "2027-03-01T10:00:00+05:30"},
                {"2027-03-01T10:00:00.123Z", "2027-03-01T10:00:00Z"},
                {"2027-03-01 10:00 -03:30", "2027-03-01T10:00:00-03:30"},
                {"2027-02-28 24:00", "2027-03-01T00:00:00"},
                {"mar 2 marzo 2027 ore 9", "2027-03-02T09:00:00"},
                {"3/25/27 5 pm", "2027-03-25T17:00:00"},
                {"25/3/2027", "2027-03-25"},
                {"1 March 2027 AoE", "2027-03-01 UTC-12:00"},
                {"4/4/2027", "2027-04-04"},
                {"30 Sept 2027", "2027-09-30"}}) {
    EXPECT_EQ(isoText(parseClockTime(text)), iso) << text;
  }
}

TEST(Dates, ADoubtfulOneIsRefusedByName) {
  const TimeZone rome("europe/rome");
  for (const auto& [text, cause] : Examples{
           {"03/04/2027", "'03/04/2027' is ambiguous: write 2027-04-03 or 2027-03-04"},
           {"2027-02-29", "'2027-02-29' is not a day of the calendar"},
           {"Friday 1 March 2027", "the day of the week does not fit"},
           {"2027-03-28 02:30", "there is no 2027-03-28 02:30 in Europe/Rome"},
           {"2027-10-31 02:30", "write 2027-10-31T02:30:00+02:00 or 2027-10-31T02:30:00+01:00"},
           {"2027-06-01 23:59 CET", "the clocks show CEST then, not CET"}}) {
    EXPECT_THAT(refusal([&, &text = text] { parseDeadline(text, rome); }),
                testing::HasSubstr(cause));
  }
  for (const auto* text : {"", "1 March", "1 March 23:59", "27-03-01", "2027-03-01 25:00",
                           "2027-03-01 13:00 pm", "2027-03-01 10", "2027-03-01-10", "tomorrow",
                           "2027-03-01 midnight", "2027-03-01 10:60", "2027-03-01 2027-03-02"}) {
    EXPECT_THAT(refusal([&] { parseClockTime(text); }), testing::HasSubstr("cannot be read"))
        << text;
  }
  for (const auto* name : {"Europe/Pisa", "Europe", "/etc/localtime", ""}) {
    EXPECT_THAT(refusal([&] { TimeZone{name}; }), testing::HasSubstr("unknown time zone")) << name;
  }
}

TEST(Dates, AColumnSettlesTheOrder) {
  EXPECT_EQ(dayOrderOf({"3/4/2027", "25/4/2027 10:00", "-"}), DayOrder::DayFirst);
  EXPECT_EQ(dayOrderOf({"3/4/2027", "4/25/2027"}), DayOrder::MonthFirst);
  EXPECT_EQ(dayOrderOf({"3/4/2027", "2027-04-25"}), DayOrder::Unknown);
  EXPECT_EQ(dayOrderOf({"25/4/2027", "4/25/2027"}), DayOrder::Unknown);
  EXPECT_EQ(isoText(parseClockTime("3/4/2027", DayOrder::MonthFirst)), "2027-03-04");
}

TEST(Dates, ADayEndsByItsOwnClocks) {
  const TimeZone rome("Europe/Rome");
  EXPECT_EQ(TimeZone().text(parseDeadline("2027-03-27", rome)), "2027-03-27 22:59:59");
  EXPECT_EQ(TimeZone().text(parseDeadline("2027-03-28", rome)), "2027-03-28 21:59:59");
  EXPECT_EQ(rome.text(parseDeadline("2027-03-01 12:00 UTC", rome)), "2027-03-01 13:00");
}

TEST(Dates, AMomentThatIsWrittenIsReadBack) {
  EXPECT_TRUE(rc::check([] {
    const Instant instant(
        std::chrono::seconds(*rc::gen::inRange<std::int64_t>(1, 4) * 1'000'000'000 +
                             *rc::gen::inRange<std::int64_t>(0, 1'000'000'000)));
    const TimeZone zone(*rc::gen::element("Europe/Rome", "America/St_Johns", "UTC"));
    RC_ASSERT(parseDeadline(isoText(zone.clockAt(instant)), TimeZone()) == instant);
    const auto span = zone.spanOf(parseClockTime(zone.text(instant)));
    RC_ASSERT(span.earliest == instant || span.latest == instant);
  }));
}

}  // namespace
}  // namespace grader::test
