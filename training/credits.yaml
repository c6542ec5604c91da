# Public data, for model cards. `matches` is searched for in a file's name and its folder's; the first match wins.
- matches: ^sets/(zh-|worksheet|stories|contrasts-|\w+-step|questions|boundaries|hard|everyday|unanswerable|out-of-scope)
  name: model-written problems
  source: chalkwork's `training/solver/sets`
  licence: MIT
- matches: ^sets/opinions
  name: model-written essays
  source: chalkwork's `training/essay/sets`; model-labelled
  licence: MIT
- matches: math23k-en
  name: Math23K in English
  source: rsk25/PCMG, less Math23K's test split; converted and filtered
  licence: none stated there; Math23K is MIT at SCNU203/Math23k
- matches: math_?23k
  name: Math23K
  source: Wang et al. 2017
  licence: MIT at SCNU203/Math23k
- matches: ape210k|valid\.ape
  name: Ape210K
  source: Chenny0808/ape210k, its validation file
  licence: MIT by reference
- matches: unbiasedmwp
  name: UnbiasedMWP
  source: the copy in the-jb/athena-math; converted and filtered
  licence: Apache-2.0 at that copy
- matches: paramawps
  name: ParaMAWPS
  source: Starscream-11813/Variational-Mathematical-Reasoning; converted and filtered
  licence: MIT
- matches: mawps
  name: MAWPS
  source: Koncel-Kedziorski et al. 2016
  licence: none at the origin; MIT at LYH-YF/MWPToolkit
- matches: gsm8k
  name: GSM8K
  source: openai/grade-school-math, its training file
  licence: MIT
- matches: cogcomp
  name: CogComp arithmetic
  source: CogComp/arithmetic; converted and filtered
  licence: MIT
- matches: (^|/)dmath
  name: DMath
  source: JiwooKimAR/dmath; converted and filtered
  licence: MIT
- matches: tinygsm
  name: TinyGSM
  source: ThomasVuNguyen/TinyGSM-Filter; converted and filtered
  licence: MIT
- matches: asdiv
  name: ASDiv-A
  source: chaochun/nlu-asdiv-dataset
  licence: CC BY-NC 4.0
- matches: svamp
  name: SVAMP
  source: arkilpatel/SVAMP
  licence: MIT
- matches: mathwell
  name: MATHWELL
  source: bryanchrist/MATHWELL
  licence: GPL-3.0
- matches: ^essays-zh$
  name: Chinese argumentative essays
  source: Song et al. 2020, cnunlp/Chinese-Essay-Dataset-For-Organization-Evaluation; labelled by teachers
  licence: none stated
- matches: ^feedback-2021$
  name: Feedback Prize 2021
  source: the PERSUADE corpus (Crossley et al.)
  licence: CC BY-NC-SA 4.0
- matches: ^asap$
  name: ASAP prompt 2
  source: ASAP with the ASAP++ traits (Mathias and Bhattacharyya 2018)
  licence: none stated
- matches: (^|/)openstax-
  name: OpenStax mathematics and statistics
  source: '`openstax/osbooks-*`, at commits from before their change of licence in March 2026'
  licence: CC BY 4.0
- matches: cnx-grades
  name: Mathematics, grades 1 to 9
  source: cnx-user-books
  licence: CC BY 3.0
- matches: (^|/)cnx-
  name: Fundamentals of Mathematics, Elementary Algebra, Advanced Algebra II
  source: cnx-user-books
  licence: CC BY 2.0
- matches: yoshiwara-
  name: Yoshiwara's algebra and trigonometry books
  source: byoshiwara
  licence: GFDL 1.2 or later
- matches: active-calculus
  name: Active Calculus
  source: active-calculus/active-calculus-single-mbx
  licence: CC BY-SA 4.0
- matches: judson-abstract
  name: Judson's abstract algebra
  source: twjudson/aata
  licence: GFDL 1.3 or later
- matches: beezer-linear
  name: Beezer's linear algebra
  source: rbeezer/fcla
  licence: GFDL 1.2 or later
- matches: planetmath
  name: PlanetMath
  source: planetmath, nine subjects
  licence: CC BY-SA 3.0
- matches: napkin\.jsonl
  name: Napkin
  source: vEnhance/napkin
  licence: text CC BY-SA 4.0, source files GPL v3
- matches: stacks\.jsonl
  name: The Stacks Project
  source: stacks/stacks-project, ten chapters
  licence: GFDL 1.2
- matches: discrete-math-3e
  name: Discrete Mathematics
  source: oscarlevin/discrete-book, third edition
  licence: CC BY-SA 4.0
- matches: orcca
  name: ORCCA
  source: PCCMathSAC/orcca; original source material, products with readable and accessible math content, and other information
    freely available at pcc.edu/orcca
  licence: CC BY 4.0
