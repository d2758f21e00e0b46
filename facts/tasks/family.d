Person: ada, ben, cy, dot, eli, fay, gus, hal, ivy, jo, kit.

*parent(Person,Person)
ada,ben
ada,cy
ben,dot
ben,eli
cy,fay
dot,gus
fay,hal
gus,ivy
jo,fay
kit,jo
.
grandparent(Person,Person)
ada,dot
ada,eli
ada,fay
ben,gus
cy,hal
dot,ivy
jo,hal
kit,fay
.
ancestor(Person,Person)
ada,ben
ada,cy
ada,dot
ada,eli
ada,fay
ada,gus
ada,hal
ada,ivy
ben,dot
ben,eli
ben,gus
ben,ivy
cy,fay
cy,hal
dot,gus
dot,ivy
fay,hal
gus,ivy
jo,fay
jo,hal
kit,fay
kit,hal
kit,jo
.

ancestor
ada,ivy: +
kit,hal: +
ivy,ada: -
ben,fay: -
.
