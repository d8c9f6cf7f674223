#include <filesystem>

#include "tests/support/cli.hpp"

namespace grader::test {
namespace {

struct Answer {
  std::string file;  ///< Its stem is the student.
  std::string options;
  std::string text;  ///< `BEST` stands for the sixteen best rolls, the best last.
  std::string verdict = "accepted";
};

class Dice421Entries : public Cli {
 protected:
  void SetUp() override {
    copyProblem("dice-421");
    std::filesystem::remove(folder / "problems/dice-421/generated.yaml");
    std::filesystem::remove_all(folder / "problems/dice-421/solutions");
    folder.write("problems/dice-421/tests.yaml",
                 "groups: [{name: g, cases: [{input: 665 555 221 111 511 432 421}]}]");
  }

  json expectVerdicts(std::vector<Answer> answers) const {
    for (auto& [file, options, text, verdict] : answers) {
      const std::filesystem::path path = file;
      file = path.stem();
      if (const auto at = text.find("BEST"); at != std::string::npos) {
        text.replace(at, 4, "321 432 543 654 222 211 333 311 444 411 555 511 666 611 111 421");
      }
      folder.write("class/" + file + "/421" + path.extension().string(), text);
      if (!options.empty()) {
        folder.write("class/" + file + "/submission.yaml",
                     "options: {dice-421: {" + options + "}}");
      }
    }
    auto results = gradeClass();
    for (const auto& [student, options, text, verdict] : answers) {
      const auto& grade = gradeIn(results, student, "dice-421");
      EXPECT_EQ(grade.at("verdict"), verdict) << student << grade.dump(1);
      EXPECT_EQ(grade.at("bytes"), text.size()) << student;
    }
    return results;
  }
};

TEST_F(Dice421Entries, Python) {
  const auto results = expectVerdicts({
      {"strings.py", "", "lambda l:sorted(l,key=lambda r:('BEST'.find(r),r))[::-1]"},
      {"ints.py", "", "lambda l:sorted(l,key=g)\ng=lambda r:-1000*'BEST'.find(str(r))-r"},
      {"tuples.py", "dice: ascending",
       "f=\\\nlambda*l:reversed(sorted(l,key=lambda r:('BEST'.find('%d%d%d'%r[::-1]),r[::-1])))"},
      {"inplace.py", "entry: function, format: json-lists",
       "def order(l):\n print(l)\n l.sort(key=key,reverse=True)\n"
       "def key(r):return 'BEST'.find(''.join(map(str,r))),r\nprint('testing')\n"},
      {"argv.py", "entry: arguments",
       "import sys\nprint(*sorted(sys.argv[1:],key=lambda r:('BEST'.find(r),r))[::-1])"},
      {"dataclass.py", "entry: function",
       "from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\n"
       "class Roll:dice:str\ndef f(l):return sorted(l,key=lambda r:('BEST'.find(r),r))[::-1]"},
      {"wrong.py", "", "lambda l:sorted(l)[::-1]", "wrong-answer"},
      {"undeclared.py", "format: json-ints",
       "lambda l:sorted(l,key=lambda r:('BEST'.find(r),r))[::-1]", "runtime-error"},
      {"silent.py", "", "rolls = input().split()\n", "wrong-answer"},
      {"none.py", "entry: function", "rolls = []\n", "compile-error"},
  });
  const auto wrong = gradeIn(results, "wrong", "dice-421");
  EXPECT_THAT(wrong.at("warnings").dump(), HasSubstr("was given a list of numbers"));
  EXPECT_EQ(wrong.at("counterexample").at("got").get<std::string>().size(), 7);
  EXPECT_THAT(gradeIn(results, "undeclared", "dice-421").dump(),
              AllOf(HasSubstr("TypeError"), Not(HasSubstr("grader_caller"))));
}

TEST_F(Dice421Entries, Scripts) {
  expectVerdicts({
      {"arrow.js", "", "a=>a.sort((a,b)=>(g=r=>'BEST'.indexOf(r)*1e3+ +r)(b)-g(a))"},
      {"anonymous.js", "format: json-lists",
       "function(a){g=r=>'BEST'.indexOf(r=r.join``)*1e3+ +r;a.sort((a,b)=>g(b)-g(a))}"},
      {"const.js", "entry: function",
       "const order=(...a)=>a.sort((a,b)=>g(b)-g(a)),g=r=>'BEST'.indexOf(r)*1e3+r;"},
      {"export.js", "entry: function",
       "import 'fs';const g=r=>'BEST'.indexOf(r)*1e3+r;export default a=>a.sort((a,b)=>g(b)-g(a))"},
      {"static.js", "entry: function",
       "class D{static f(a){return a.sort((a,b)=>this.g(b)-this.g(a))}"
       "static g(r){return'BEST'.indexOf(r)*1e3+r}}"},
      {"module.rb", "entry: function",
       "module D\ndef self.f(a)a.sort_by{|r|[-('BEST'.index(r.to_s)||-1),-r]}end\nend"},
      {"broken.js", "", "a=>a.sort(", "compile-error"},
      {"stabby.rb", "", "->a{a.sort_by{|r|[-('BEST'.index(r)||-1),-r.to_i]}}"},
      {"def.rb", "entry: function",
       "def f(a)puts a.sort_by{|r|[-('BEST'.index(r.to_s)||-1),-r]}end"},
      {"sub.pl", "", "sub{sub g{index'BEST',pop}sort{g($b)<=>g($a)||$b-$a}@_}"},
      {"reference.pl", "entry: function",
       "sub g{index'BEST',pop}sub f{$l=pop;@$l=sort{g($b)<=>g($a)||$b-$a}@$l;1}"},
      {"argv.pl", "entry: arguments, format: json-ints",
       "sub g{index'BEST',pop}print sort{g($b)<=>g($a)||$b-$a}pop=~/\\d+/g"},
  });
}

TEST_F(Dice421Entries, Java) {
  expectVerdicts({
      {"lambda.java", "",
       "l->l.sort((a,b)->g(b)-g(a));int g(int r){return\"BEST\".indexOf(r+\"\")*999+r;}"},
      {"class.java", "entry: function",
       "package dice;import java.util.*;\npublic class Dice{public static void main(String[]a){}\n"
       "static String[]f(String[]l){Arrays.sort(l,Comparator.comparing(Dice::g).reversed());return "
       "l;}"
       "static int g(String r){return\"BEST\".indexOf(r)*999+Integer.valueOf(r);}}"},
  });
}

TEST_F(Dice421Entries, CAndCpp) {
  expectVerdicts({
      {"old.c", "entry: function",
       "char*s=\"BEST\",b[4],*p;k(r){sprintf(b,\"%d\",r);p=strstr(s,b);return p?p-s+999:r;}"
       "g(int*a,int*b){return k(*b)-k(*a);}f(n,a)int*a;{qsort(a,n,4,g);}"},
      {"lambda.cpp", "",
       "#import<algorithm>\n[](auto&v){auto k=[](int r){return(int)std::string(\"BEST\")"
       ".find(std::to_string(r))*999+r;};std::sort(v.begin(),v.end(),[&](int a,int b){return "
       "k(a)>k(b);});}"},
  });
}

}  // namespace
}  // namespace grader::test
